#pragma once

#include "app/commands/Command.h"

namespace ontoscope::commands {

int runExportCache(const ProjectOptions& project, const std::string& archive);
int runImportCache(const std::string& archive);

} // namespace ontoscope::commands
