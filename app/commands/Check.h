#pragma once

#include "app/commands/Command.h"

namespace ontoscope::commands {

struct CheckOptions {
    ProjectOptions project; ///< The root may be a file, which is then checked within its project.
    bool showsHints = false; ///< JSON always has them.
};

int runCheck(const CheckOptions& options);

} // namespace ontoscope::commands
