#include "ontology/languages/go/GoBuildTags.h"

#include <algorithm>
#include <array>
#include <string>

namespace ontoscope::go {
namespace {

struct Platform {
    std::string_view system;
    std::string_view processor;
};

constexpr auto platforms = std::to_array<Platform>({ { "linux", "amd64" }, { "linux", "arm64" }, { "darwin", "arm64" },
    { "darwin", "amd64" }, { "windows", "amd64" }, { "windows", "arm64" }, { "freebsd", "amd64" },
    { "openbsd", "amd64" }, { "netbsd", "amd64" }, { "dragonfly", "amd64" }, { "solaris", "amd64" },
    { "illumos", "amd64" }, { "aix", "ppc64" }, { "plan9", "amd64" }, { "js", "wasm" }, { "wasip1", "wasm" },
    { "android", "arm64" }, { "ios", "arm64" }, { "zos", "s390x" }, { "linux", "386" }, { "linux", "arm" },
    { "linux", "riscv64" }, { "linux", "ppc64le" }, { "linux", "ppc64" }, { "linux", "s390x" }, { "linux", "loong64" },
    { "linux", "mips" }, { "linux", "mipsle" }, { "linux", "mips64" }, { "linux", "mips64le" }, { "windows", "386" } });

/// Brackets nested deeper than this make a constraint false.
constexpr int maximumNesting = 32;

Platforms platformsWith(std::string_view tag)
{
    Platforms found = 0;
    for (std::size_t index = 0; index < platforms.size(); ++index) {
        const auto [system, processor] = platforms.at(index);
        const bool isUnix = system != "windows" && system != "plan9" && processor != "wasm";
        if (tag == system || tag == processor || (tag == "unix" && isUnix) || (tag == "linux" && system == "android")
            || (tag == "darwin" && system == "ios") || (tag == "solaris" && system == "illumos"))
            found |= 1U << index;
    }
    return found;
}

/// Reads a `//go:build` expression.
class Constraint {
public:
    explicit Constraint(std::string_view text)
        : m_rest(text)
    {
    }

    Platforms either(int depth = 0)
    {
        Platforms result = both(depth);
        while (take("||"))
            result |= both(depth);
        return result;
    }

private:
    Platforms both(int depth)
    {
        Platforms result = term(depth);
        while (take("&&"))
            result &= term(depth);
        return result;
    }

    Platforms term(int depth)
    {
        if (depth > maximumNesting)
            return 0;
        if (take("!"))
            return allPlatforms() & ~term(depth + 1);
        if (take("(")) {
            const Platforms inner = either(depth + 1);
            take(")");
            return inner;
        }
        const std::string_view tag = m_rest.substr(0, m_rest.find_first_of(" \t&|()"));
        m_rest.remove_prefix(tag.size());
        return tag == "cgo" || tag == "gc" || tag.starts_with("go1.") ? allPlatforms() : platformsWith(tag);
    }

    bool take(std::string_view token)
    {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t"), m_rest.size()));
        if (!m_rest.starts_with(token))
            return false;
        m_rest.remove_prefix(token.size());
        return true;
    }

    std::string_view m_rest;
};

/// The older `// +build` form, in which a space means "or" and a comma "and".
Platforms platformsOfOldLine(std::string_view line)
{
    std::string expression;
    for (const char letter : line.substr(0, line.find_last_not_of(' ') + 1))
        expression += letter == ' ' ? "||" : (letter == ',' ? "&&" : std::string(1, letter));
    return Constraint(expression).either();
}

} // namespace

Platforms allPlatforms()
{
    return (1U << platforms.size()) - 1;
}

Platforms platformsOf(std::string_view fileName, std::string_view header)
{
    Platforms result = fileName.starts_with('_') ? 0 : allPlatforms();
    std::string_view stem = fileName.substr(0, fileName.find('.'));
    if (stem.ends_with("_test"))
        stem.remove_suffix(5);
    for (int suffixes = 0; suffixes < 2 && stem.contains('_'); ++suffixes) {
        const std::string_view tag = stem.substr(stem.rfind('_') + 1);
        if (tag == "unix" || platformsWith(tag) == 0)
            break;
        result &= platformsWith(tag);
        stem.remove_suffix(tag.size() + 1);
    }

    const auto lineAfter = [&](std::size_t start) { return header.substr(start, header.find('\n', start) - start); };
    constexpr std::string_view directive = "//go:build ";
    if (const std::size_t start = header.find(directive); start != std::string_view::npos)
        return result & Constraint(lineAfter(start + directive.size())).either();
    constexpr std::string_view old = "// +build ";
    for (std::size_t start = header.find(old); start != std::string_view::npos; start = header.find(old, start + 1))
        result &= platformsOfOldLine(lineAfter(start + old.size()));
    return result;
}

} // namespace ontoscope::go
