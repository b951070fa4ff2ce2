#pragma once

#include "ontology/rules/Semantics.h"

namespace ontoscope::python {

/// Evaluates the Intrinsic expressions of the lowering: displays, iteration, unpacking, narrowing and operators.
TypeRef evaluateOperation(Semantics& semantics, ExprRef expression);
/// A class of `builtins` or, failing that, of `typing`.
TypeRef standardType(Semantics& semantics, FileId from, std::string_view name, std::span<const TypeRef> arguments = {});

} // namespace ontoscope::python
