#pragma once

#include "ontology/languages/java/JvmRules.h"

namespace ontoscope::java {

class JavaRules : public JvmRules {
public:
    JavaRules();

    TypeRef intrinsic(Semantics& semantics, ExprRef expression) const override;
    TypeRef call(Semantics& semantics, ExprRef call, TypeRef callee) const override;
    TypeRef adjustReceiver(Semantics& semantics, ExprRef from, TypeRef receiver) const override;
    std::optional<Lookup> findMember(
        Semantics& semantics, ExprRef from, TypeRef receiver, Name name, Spaces spaces) const override;
    bool admits(Semantics& semantics, ExprRef from, Symbol member) const override;
    void adjustLookup(Semantics& semantics, ExprRef use, Lookup& lookup) const override;
    std::optional<Fit> fit(Semantics& semantics, TypeRef argument, TypeRef parameter) const override;

    TypeRef variadicElement(Semantics& semantics, TypeRef parameter) const override;

private:
    static void adjustCallee(Semantics& semantics, ExprRef use, ExprRef call, Lookup& lookup);
};

} // namespace ontoscope::java
