#pragma once

#include "app/commands/ServerOptions.h"

namespace ontoscope::commands {

struct DoctorOptions {
    std::string project = ".";
    unsigned timeoutSeconds = 30;
    bool json = false;
};

/// Servers are started in an empty folder, so nothing of a project runs.
int runDoctor(const DoctorOptions& options, const ServerArguments& servers);

} // namespace ontoscope::commands
