#pragma once

#include "ontology/languages/swift/SwiftFacts.h"
#include "ontology/rules/Rules.h"

namespace ontoscope::swift {

/// The name of a type of the stubs; empty for any other.
std::string_view stubName(const Semantics& semantics, TypeRef type);
bool isNumber(Semantics& semantics, TypeRef type);
/// The type that a type has under a name, such as a collection's `Element`, or unknown.
TypeRef associatedType(Semantics& semantics, FileId from, TypeRef type, Name name);

class SwiftRules final : public Rules {
public:
    SwiftRules();

    // SwiftIntrinsics.cpp
    TypeRef intrinsic(Semantics& semantics, ExprRef expression) const override;
    TypeRef expectedItem(Semantics& semantics, ExprRef intrinsic, std::size_t index) const override;
    TypeRef apply(Semantics& semantics, ExprRef apply, TypeRef base) const override;
    TypeRef call(Semantics& semantics, ExprRef call, TypeRef callee) const override;

    // SwiftLookup.cpp
    void adjustBases(Semantics& semantics, Symbol type, std::vector<TypeRef>& bases) const override;
    std::optional<Lookup> findMember(
        Semantics& semantics, ExprRef from, TypeRef receiver, Name name, Spaces spaces) const override;
    bool admits(Semantics& semantics, ExprRef from, Symbol member) const override;
    void adjustLookup(Semantics& semantics, ExprRef use, Lookup& lookup) const override;

    // SwiftArguments.cpp
    std::optional<Fit> fit(Semantics& semantics, TypeRef argument, TypeRef parameter) const override;
    Name argumentLabel(Semantics& semantics, Symbol parameter) const override;
    std::optional<std::vector<int>> assignArguments(
        Semantics& semantics, ExprRef call, std::span<const Symbol> parameters) const override;

private:
    bool acceptsLabels(Semantics& semantics, ExprRef call, TypeRef function) const;
    bool hasImplicitMembers(Semantics& semantics, ExprRef call, TypeRef function) const;
    void offerExtensions(Semantics& semantics, ExprRef use, Lookup& lookup) const;
    void keepCallable(Semantics& semantics, ExprRef use, ExprRef call, Lookup& lookup) const;
};

} // namespace ontoscope::swift
