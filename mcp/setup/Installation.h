#pragma once

#include "engine/changes/ChangeSet.h"
#include "mcp/setup/Agents.h"

// Plans the changes to agents' files; nothing is written here. They touch only the entry named "ontoscope", the text
// between our marks, and our own skills. These throw std::runtime_error, with the file and the cause.
namespace ontoscope::mcp {

struct Installation {
    std::string program; ///< Absolute, as is the project.
    std::string project; ///< Empty to serve whichever project an agent opens.
    bool isTrusted = false;
    bool withSkills = true;
};

/// Gives a sentence for each thing that was left alone.
std::vector<std::string> planInstall(const Agent& agent, const Installation& installation, ChangeSet& changes);
std::vector<std::string> planSkills(const std::string& folder, ChangeSet& changes);

/// For the project's files and the user's own.
void planUninstall(const Agent& agent, const std::string& project, ChangeSet& changes);
void planSkillRemoval(const std::string& folder, ChangeSet& changes);

} // namespace ontoscope::mcp
