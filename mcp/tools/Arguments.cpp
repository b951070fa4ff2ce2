#include "mcp/tools/Arguments.h"

#include "engine/changes/ChangeSet.h"
#include "mcp/state/ToolError.h"

namespace ontoscope::mcp {
namespace {

constexpr std::string_view cursorMarker = "@@";

/// The line after the last is the end of the text.
std::uint32_t offsetOfPlace(const SourceText& source, std::uint32_t line, std::uint32_t column)
{
    if (line > source.lineCount() + 1) {
        throw ToolError("line " + std::to_string(line) + " is past the end of the file, which has "
            + std::to_string(source.lineCount()) + " lines");
    }
    return source.offsetAt({ line - 1, column - 1 });
}

} // namespace

const Json& Arguments::operator[](const char* name) const
{
    static const Json absent;
    const auto found = m_object.find(name);
    return found == m_object.end() ? absent : *found;
}

std::string Arguments::text(const char* name, const char* otherwise) const
{
    return (*this)[name].is_string() ? (*this)[name].get<std::string>() : otherwise;
}

std::vector<std::string> Arguments::texts(const char* name) const
{
    return has(name) ? (*this)[name].get<std::vector<std::string>>() : std::vector<std::string>();
}

std::uint32_t Arguments::number(const char* name, std::uint32_t otherwise) const
{
    return has(name) ? static_cast<std::uint32_t>(std::min<double>((*this)[name].get<double>(), INT32_MAX)) : otherwise;
}

std::uint32_t Arguments::offsetIn(const SourceText& source) const
{
    if (!text("position_pattern").empty())
        return patternOffset(source);
    if (!has("line") || !has("column"))
        throw ToolError("line and column are required, unless position_pattern is given, as in \"def @@area\"");
    return offsetOfPlace(source, number("line"), number("column"));
}

std::uint32_t Arguments::patternOffset(const SourceText& source) const
{
    std::string pattern = withLineFeeds(text("position_pattern"));
    std::size_t cursor = pattern.find(cursorMarker);
    if (cursor == std::string::npos)
        throw ToolError("position_pattern needs @@ at the cursor, as in \"def @@area\"");
    pattern.erase(cursor, cursorMarker.size());
    if (const std::size_t second = pattern.find(cursorMarker); second != std::string::npos) {
        if (cursor != 0 || second + cursorMarker.size() != pattern.size())
            throw ToolError("position_pattern takes one @@, or one at each end");
        pattern.erase(second);
        cursor = second;
    }
    const Range scope { source.lineRange(number("line_scope_start", 1) - 1).start,
        source.lineRange(number("line_scope_end", source.lineCount()) - 1).end };
    const std::size_t found = scope.isEmpty() ? std::string_view::npos : source.text(scope).find(pattern);
    if (found == std::string_view::npos) {
        throw ToolError("position_pattern was not found: \"" + pattern
            + "\". It is matched literally; list_symbols shows the file's declarations");
    }
    return scope.start + static_cast<std::uint32_t>(found + cursor);
}

Range Arguments::rangeIn(const SourceText& source) const
{
    for (const char* name : { "start_line", "start_column", "end_line", "end_column" }) {
        if (!has(name))
            throw ToolError(std::string(name) + " is required, unless old_text names the text to replace");
    }
    const Range range { offsetOfPlace(source, number("start_line"), number("start_column")),
        offsetOfPlace(source, std::min(number("end_line"), source.lineCount() + 1), number("end_column")) };
    if (range.end < range.start)
        throw ToolError("The range ends before it starts");
    return range;
}

} // namespace ontoscope::mcp
