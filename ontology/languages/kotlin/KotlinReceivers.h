#pragma once

#include "ontology/rules/Semantics.h"

// The objects whose members a bare name may mean.
namespace ontoscope::kotlin {

struct Receivers {
    /// Innermost first: of lambdas, extensions and classes, and `this` where a test has narrowed it.
    std::vector<TypeRef> types;
    /// A lambda that is passed to something out of sight may have one more.
    bool isUncertain = false;
};

/// With `firstOnly`, stops at the one that `this` means.
Receivers receiversAt(Semantics& semantics, ScopeRef scope, bool firstOnly = false);

/// What the function type that is expected of a lambda gives it as `this`; Null if nothing.
TypeRef receiverOfLambda(Semantics& semantics, ExprRef lambda);

/// Whether an extension is imported, in the same package, or a member of something that is a receiver at `from`.
bool isInScope(Semantics& semantics, ExprRef from, Symbol extension);

/// The nearest local declaration of a name that `use` sees, from `scope` outwards.
Symbol findLocal(Semantics& semantics, ExprRef use, ScopeId scope, Spaces spaces);

} // namespace ontoscope::kotlin
