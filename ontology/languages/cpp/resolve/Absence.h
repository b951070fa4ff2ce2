#pragma once

#include "ontology/rules/Semantics.h"

namespace ontoscope::cpp {

/// For a bare name that no scope in sight has: whether no system header, macro, compiler option or includer can
/// supply it either.
bool isProvenAbsent(Semantics& semantics, ExprRef use);

} // namespace ontoscope::cpp
