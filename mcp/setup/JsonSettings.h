#pragma once

#include <optional>
#include <string>

// Edits one entry of a JSON settings file in its text, so that comments, order and layout stay. Comments and trailing
// commas are accepted. These throw ToolError if the text is no such object.
namespace ontoscope::mcp {

/// The text with `section.name` set to a JSON value.
std::string withJsonEntry(
    const std::string& text, const std::string& section, const std::string& name, const std::string& value);
/// The text without that entry, and without the section if nothing else is in it.
std::string withoutJsonEntry(const std::string& text, const std::string& section, const std::string& name);
/// As compact JSON; none if there is no such entry.
std::optional<std::string> jsonEntry(const std::string& text, const std::string& section, const std::string& name);

} // namespace ontoscope::mcp
