#pragma once

#include "engine/diagnostics/QuickFixes.h"

namespace ontoscope {

/// Of a file or a folder.
struct FileMove {
    std::string from;
    std::string to;
};

/// The edits, to files at their old paths, after which imports lead where they did before the moves. A path is
/// proved on a fork; an import for which no spelling works is left alone.
std::vector<TextEdit> editsForMoves(Resolver& resolver, std::span<const FileMove> moves);

} // namespace ontoscope
