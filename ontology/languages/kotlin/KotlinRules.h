#pragma once

#include "ontology/languages/java/JvmRules.h"

namespace ontoscope::kotlin {

class KotlinRules : public java::JvmRules {
public:
    KotlinRules();

    // KotlinRules.cpp
    TypeRef intrinsic(Semantics& semantics, ExprRef expression) const override;
    TypeRef adjustResult(Semantics& semantics, Symbol function, TypeRef result) const override;
    TypeRef apply(Semantics& semantics, ExprRef apply, TypeRef base) const override;
    TypeRef call(Semantics& semantics, ExprRef call, TypeRef callee) const override;
    TypeRef refine(Semantics& semantics, TypeRef declared, TypeRef refined) const override;
    TypeRef adjustReceiver(Semantics& semantics, ExprRef from, TypeRef receiver) const override;
    std::optional<Lookup> findMember(
        Semantics& semantics, ExprRef from, TypeRef receiver, Name name, Spaces spaces) const override;
    bool admits(Semantics& semantics, ExprRef from, Symbol member) const override;
    std::optional<Fit> fit(Semantics& semantics, TypeRef argument, TypeRef parameter) const override;

    // KotlinLookup.cpp
    void adjustLookup(Semantics& semantics, ExprRef use, Lookup& lookup) const override;

private:
    static void adjustCallee(Semantics& semantics, ExprRef use, ExprRef call, Lookup& lookup);
};

/// False only where a value of the type certainly has no `invoke`.
bool isCallable(Semantics& semantics, ExprRef from, TypeRef type);
/// `Interface { … }` as a function from a lambda to that interface.
TypeRef samConstructor(Semantics& semantics, FileId from, TypeRef interface);

} // namespace ontoscope::kotlin
