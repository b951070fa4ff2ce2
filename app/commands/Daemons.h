#pragma once

#include <string>
#include <vector>

namespace ontoscope::commands {

struct DaemonSelection {
    std::string root;
    std::string language;
    bool isAll = false;
};

struct DaemonBrokerOptions {
    std::string name;
    std::string root;
    std::string language;
    unsigned idleSeconds = 0;
    std::vector<std::string> command;
};

int runDaemonStatus(bool json);
int runDaemonStop(const DaemonSelection& selection);
/// Needs an application object, and its thread.
int runDaemonBroker(const DaemonBrokerOptions& options);

} // namespace ontoscope::commands
