#pragma once

#include <stdexcept>

namespace ontoscope::mcp {

/// Ends a tool call with `isError`. The message names the cause and says how to recover.
class ToolError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// "a, b, c"
template<typename Words>
std::string joined(const Words& words, std::string_view separator = ", ")
{
    std::string text;
    for (const auto& word : words)
        text.append(text.empty() ? "" : separator).append(word);
    return text;
}

} // namespace ontoscope::mcp
