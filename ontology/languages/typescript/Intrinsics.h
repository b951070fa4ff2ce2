#pragma once

#include "ontology/rules/Semantics.h"

namespace ontoscope::typescript {

/// Evaluates the operations of Vocabulary.h.
TypeRef evaluateIntrinsic(Semantics& semantics, ExprRef expression);

/// The `T` of a function whose result is `x is T` for the parameter at a position; else unknown.
TypeRef predicateOf(Semantics& semantics, TypeRef function, std::uint32_t position);

} // namespace ontoscope::typescript
