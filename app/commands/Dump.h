#pragma once

#include "app/commands/Command.h"

namespace ontoscope::commands {

struct DumpOptions {
    ProjectOptions project { .root = {} }; ///< Without a root, the project around `path`.
    std::string path = ".";
    bool tree = false;
    bool uses = false;
};

/// Prints a phase of the analysis as text: a file's syntax tree or facts, or how each use resolves.
int runDump(const DumpOptions& options);

} // namespace ontoscope::commands
