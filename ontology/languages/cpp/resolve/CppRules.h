#pragma once

#include "ontology/rules/Rules.h"

namespace ontoscope::cpp {

/// One set of rules serves C and C++, which differ in their traits.
class CppRules final : public Rules {
public:
    using Rules::Rules;

    // CppOperators.cpp
    TypeRef intrinsic(Semantics& semantics, ExprRef expression) const override;
    TypeRef call(Semantics& semantics, ExprRef call, TypeRef callee) const override;
    TypeRef expectedInRecord(Semantics& semantics, TypeRef type, std::size_t index) const override;
    TypeRef adjustReceiver(Semantics& semantics, ExprRef from, TypeRef receiver) const override;

    // CppVisibility.cpp
    TypeRef adjustValue(Semantics& semantics, Symbol symbol, TypeRef value) const override;
    std::optional<Lookup> findMember(
        Semantics& semantics, ExprRef from, TypeRef receiver, Name name, Spaces spaces) const override;
    bool admits(Semantics& semantics, ExprRef from, Symbol member) const override;

    // CppLookup.cpp
    void adjustLookup(Semantics& semantics, ExprRef use, Lookup& lookup) const override;

    // CppSpecialisations.cpp
    TypeRef apply(Semantics& semantics, ExprRef apply, TypeRef base) const override;

    // CppConversions.cpp
    std::optional<Fit> fit(Semantics& semantics, TypeRef argument, TypeRef parameter) const override;
    TypeRef variadicElement(Semantics&, TypeRef parameter) const override { return parameter; }
};

} // namespace ontoscope::cpp
