#include "ontology/rules/Checks.h"

#include <algorithm>

namespace ontoscope {
namespace {

/// How many lines the arguments of one decorator may take.
constexpr std::uint32_t longestDecorator = 40;

std::string_view withoutIndent(std::string_view text)
{
    return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

bool startsDecorator(std::string_view text)
{
    return text.starts_with('@') || text.starts_with('[') || text.starts_with("#[");
}

/// The line on which a decorator that ends just above `line` starts, or `line` itself.
std::uint32_t decoratorAbove(const SourceText& text, std::uint32_t line)
{
    std::ptrdiff_t depth = 0;
    for (std::uint32_t at = line; at > 0 && line - at < longestDecorator;) {
        const std::string_view above = withoutIndent(text.text(text.lineRange(--at)));
        if (depth == 0 && (above.starts_with("//") || above.starts_with("# ")))
            continue;
        depth += std::ranges::count(above, ')') - std::ranges::count(above, '(');
        if (depth <= 0)
            return startsDecorator(above) ? at : line;
    }
    return line;
}

} // namespace

std::string_view headOf(const SourceFile& file, const Decl& decl)
{
    std::uint32_t line = file.text.lineAt(decl.range.start);
    while (line != decoratorAbove(file.text, line))
        line = decoratorAbove(file.text, line);
    const std::uint32_t start = file.text.lineRange(line).start;
    return withoutIndent(file.text.text({ start, std::max(start, decl.nameRange.end) }));
}

bool isDecorated(const SourceFile& file, const Decl& decl)
{
    return startsDecorator(headOf(file, decl));
}

} // namespace ontoscope
