#pragma once

#include <span>
#include <string>
#include <vector>

namespace ontoscope::mcp {

/// A workflow for an agent, from one of the SKILL.md files beside this header.
struct Skill {
    std::string name;
    std::string description;
    std::string argumentHint;
    // Keys of the LSP's server capabilities.
    std::vector<std::string> requiredCapabilities;
    std::vector<std::string> optionalCapabilities;
    std::string body;
    std::string file; ///< All of its text.
};

/// By name.
std::span<const Skill> skills();

/// Which tool suits which task, in Markdown, for a client's instructions and an agent's rules file.
std::string toolGuidance();

} // namespace ontoscope::mcp
