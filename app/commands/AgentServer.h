#pragma once

#include <string>

namespace ontoscope::commands {

/// `ontoscope --mcp`, which has a command line of its own.
int runAgentServer(int argc, char** argv, const std::string& version);

} // namespace ontoscope::commands
