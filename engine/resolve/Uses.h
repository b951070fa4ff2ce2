#pragma once

#include "engine/resolve/Memo.h"

namespace ontoscope {

class Evaluator;

/// Evaluates a Name, Member, Key or Module: what it names, and its type.
Evaluation evaluateUse(Evaluator& evaluator, ExprRef use);
/// The same, with a library's declarations in place of a stub's.
Evaluation evaluateUsePastStubs(Evaluator& evaluator, ExprRef use);
/// The Call that calls an expression, seen through type arguments; else None.
ExprId callOf(const FileFacts& facts, ExprId callee);

} // namespace ontoscope
