#pragma once

#include "app/commands/Command.h"
#include "app/commands/ServerOptions.h"

namespace ontoscope::commands {

struct CheckOptions {
    ProjectOptions project; ///< The root may be a file, which is then checked within its project.
    bool showsHints = false; ///< JSON always has them.
    unsigned timeoutSeconds = 60;
};

int runCheck(const CheckOptions& options, const ServerArguments& servers);

} // namespace ontoscope::commands
