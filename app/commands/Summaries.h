#pragma once

#include "app/commands/Command.h"

namespace ontoscope::commands {

int runIndex(const ProjectOptions& options);

} // namespace ontoscope::commands
