#pragma once

#include "ontology/rules/Rules.h"

namespace ontoscope::rust {

class Modules;

class RustRules final : public Rules {
public:
    RustRules();

    TypeRef intrinsic(Semantics& semantics, ExprRef expression) const override;
    TypeRef expectedItem(Semantics& semantics, ExprRef intrinsic, std::size_t index) const override;
    TypeRef adjustValue(Semantics& semantics, Symbol symbol, TypeRef value) const override;
    TypeRef adjustResult(Semantics& semantics, Symbol function, TypeRef result) const override;
    TypeRef call(Semantics& semantics, ExprRef call, TypeRef callee) const override;
    std::optional<Lookup> findMember(
        Semantics& semantics, ExprRef from, TypeRef receiver, Name name, Spaces spaces) const override;
    TypeRef nextReceiver(Semantics& semantics, ExprRef from, TypeRef receiver) const override;
    bool admits(Semantics& semantics, ExprRef from, Symbol member) const override;
    void adjustLookup(Semantics& semantics, ExprRef use, Lookup& lookup) const override;
    std::optional<Fit> fit(Semantics& semantics, TypeRef argument, TypeRef parameter) const override;
};

const Modules& modulesOf(Semantics& semantics, FileId file);
/// Whether it is an instance of the type or trait of that name in the stubs.
bool isStandard(Semantics& semantics, TypeRef type, Name name);
/// The type that the type's impls give an associated type, or unknown.
TypeRef associatedType(Semantics& semantics, FileId from, TypeRef type, Name name);
/// What `Deref` leads to; null if the type does not implement it.
TypeRef derefTarget(Semantics& semantics, FileId from, TypeRef type);
TypeRef futureOf(Semantics& semantics, FileId from, TypeRef output);

/// Crates, macros and editions: what a bare name or a module's member means beyond the scopes.
void adjustPath(Semantics& semantics, ExprRef use, Lookup& lookup);
/// Chooses among the impls that have a member of a type.
void adjustAssociated(Semantics& semantics, ExprRef use, TypeRef receiver, Lookup& lookup);

} // namespace ontoscope::rust
