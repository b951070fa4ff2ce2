#pragma once

#include "app/explorer/Explorer.h"

#include <functional>

namespace ontoscope {

struct Program {
    std::string version;
    /// Null in a build without the window.
    std::function<int(const ExplorerOptions&)> explorer;
};

/// Reads the arguments, runs the mode or subcommand that they name, and returns the exit status.
/// No application object may exist yet.
int runProgram(int argc, char** argv, const Program& program);

} // namespace ontoscope
