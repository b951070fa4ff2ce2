#pragma once

#include "engine/diagnostics/QuickFixes.h"

namespace ontoscope {

/// The fixes among a file's findings that need no decision from the user: those that remove what is not used.
/// Of two that overlap, the second is left for another run.
std::vector<TextEdit> fixAll(Resolver& resolver, std::span<const Diagnostic> findings);

} // namespace ontoscope
