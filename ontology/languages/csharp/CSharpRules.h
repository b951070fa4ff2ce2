#pragma once

#include "ontology/languages/csharp/CSharpFacts.h"
#include "ontology/rules/Rules.h"

namespace ontoscope::csharp {

/// The name of a type of the stubs; empty for any other.
std::string_view stubName(const Semantics& semantics, TypeRef type);
/// `T` for a `T?` of a value type; anything else as it is.
TypeRef withoutNull(Semantics& semantics, TypeRef type);
bool isValueType(const Semantics& semantics, TypeRef type);
/// The wider of two numeric types, or null if they are not both numeric.
TypeRef promoted(Semantics& semantics, FileId from, TypeRef left, TypeRef right);

class CSharpRules final : public Rules {
public:
    CSharpRules();

    // CSharpIntrinsics.cpp
    TypeRef intrinsic(Semantics& semantics, ExprRef expression) const override;
    TypeRef expectedItem(Semantics& semantics, ExprRef intrinsic, std::size_t index) const override;
    TypeRef call(Semantics& semantics, ExprRef call, TypeRef callee) const override;
    TypeRef adjustResult(Semantics& semantics, Symbol function, TypeRef result) const override;

    // CSharpLookup.cpp
    void adjustBases(Semantics& semantics, Symbol type, std::vector<TypeRef>& bases) const override;
    TypeRef adjustReceiver(Semantics& semantics, ExprRef from, TypeRef receiver) const override;
    TypeRef nextReceiver(Semantics& semantics, ExprRef from, TypeRef receiver) const override;
    std::optional<Lookup> findMember(
        Semantics& semantics, ExprRef from, TypeRef receiver, Name name, Spaces spaces) const override;
    bool admits(Semantics& semantics, ExprRef from, Symbol member) const override;
    void adjustLookup(Semantics& semantics, ExprRef use, Lookup& lookup) const override;

    // CSharpConversions.cpp
    std::optional<Fit> fit(Semantics& semantics, TypeRef argument, TypeRef parameter) const override;
};

} // namespace ontoscope::csharp
