#pragma once

#include "engine/diagnostics/QuickFixes.h"

#include <QString>

namespace ontoscope::test {

/// The lines that edits change, as they read afterwards: trimmed, in the order of the files, and joined by " / ".
QString editedLines(const Snapshot& snapshot, std::span<const TextEdit> edits);

} // namespace ontoscope::test
