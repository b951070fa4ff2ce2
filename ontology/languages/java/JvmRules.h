#pragma once

#include "ontology/rules/Rules.h"

namespace ontoscope::java {

/// What Java and Kotlin have in common: packages, access, the root class, constructors and method references.
///
/// A lookup is lenient at first. If nothing that it finds suits a call, it is made again on behalf of the Call
/// expression itself, for which admits() passes over what does not take the arguments.
class JvmRules : public Rules {
public:
    using Rules::Rules;

    TypeRef intrinsic(Semantics& semantics, ExprRef expression) const override;
    TypeRef expectedItem(Semantics& semantics, ExprRef intrinsic, std::size_t index) const override;
    void adjustBases(Semantics& semantics, Symbol type, std::vector<TypeRef>& bases) const override;
    TypeRef nextReceiver(Semantics& semantics, ExprRef from, TypeRef receiver) const override;
    std::optional<Lookup> findMember(
        Semantics& semantics, ExprRef from, TypeRef receiver, Name name, Spaces spaces) const override;
    bool admits(Semantics& semantics, ExprRef from, Symbol member) const override;
    std::optional<Fit> fit(Semantics& semantics, TypeRef argument, TypeRef parameter) const override;

protected:
    /// Finds the package that a qualifier names, and doubts a miss where a library or generator could supply the name.
    static void adjustForPackages(Semantics& semantics, ExprRef use, Lookup& lookup, bool mayBeTopLevel);
    /// Drops the methods that nearer ones override, and puts the likelier of the rest first.
    static void orderOverloads(Semantics& semantics, ExprRef use, Lookup& lookup);
    /// Narrows what a method reference has found to what its context would call.
    static void chooseReferenced(Semantics& semantics, ExprRef use, Lookup& lookup);
    /// The same lookup as that of `use`, on behalf of its call.
    static Lookup lookUpStrictly(Semantics& semantics, ExprRef use, ExprRef call);
};

/// What it means that no package in sight of a file has a name.
Outcome meaningOfMiss(Semantics& semantics, FileId file);
/// The Call whose callee is this use, if there is one.
ExprRef callOf(Semantics& semantics, ExprRef use);
/// The use for which a lookup is made: `from` itself, or its callee.
ExprRef useBehind(Semantics& semantics, ExprRef from);
bool isReferenced(Semantics& semantics, ExprRef use);
std::vector<Hit> constructorsOf(Semantics& semantics, TypeRef instance);

} // namespace ontoscope::java
