#pragma once

#include <string>
#include <vector>

namespace ontoscope::commands {

struct AgentSetupOptions {
    std::string program; ///< Absolute.
    std::string project = ".";
    std::vector<std::string> agents; ///< With none, `init` takes those that are installed, and `uninstall` all.
    std::string skillsFolder; ///< For an agent that we do not know.
    bool isGlobal = false;
    bool isTrusted = false;
    bool asksNothing = false;
    bool withSkills = true;
    bool isDryRun = false;
    bool keepsCache = false;
};

int runInit(AgentSetupOptions options);
int runUninstall(const AgentSetupOptions& options);

} // namespace ontoscope::commands
