#pragma once

#include <span>
#include <string>

namespace ontoscope::mcp {

/// Where an agent looks. A path starts with `~/` for the home folder or `%/` for the platform's folder of
/// applications' settings; any other is in the project. An empty one means that the agent has no such file.
struct AgentFiles {
    std::string_view settings;
    std::string_view rules;
    std::string_view skills; ///< A folder.
};

struct Agent {
    std::string_view id;
    std::string_view displayName;
    std::string_view sign; ///< It exists if the agent is installed.
    AgentFiles project;
    AgentFiles global;
    std::string_view section = "mcpServers"; ///< The member of the settings that lists servers.
};

std::span<const Agent> agents();

/// Absolute, with links resolved: rules files are often links to each other.
std::string agentPath(std::string_view path, const std::string& project);
bool isInstalled(const Agent& agent);

} // namespace ontoscope::mcp
