#pragma once

#include "app/commands/Command.h"

namespace ontoscope::commands {

struct ImpactOptions {
    ProjectOptions project;
    std::string revision = "HEAD";
};

struct ExportOptions {
    ProjectOptions project;
    std::string format; ///< "json", "dot", "graphml", "svg" or "scip".
    std::string select; ///< Empty for the whole project.
    std::string output; ///< Empty for stdout.
};

int runImpact(const ImpactOptions& options);
int runExport(const ExportOptions& options);

} // namespace ontoscope::commands
