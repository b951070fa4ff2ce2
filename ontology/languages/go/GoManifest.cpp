#include "ontology/languages/go/GoManifest.h"

#include "ontology/rules/Paths.h"

#include <ranges>
#include <span>

namespace ontoscope::go {
namespace {

std::vector<std::string_view> wordsOf(std::string_view line)
{
    constexpr std::string_view separators = " \t\r\"`";
    line = line.substr(0, line.find("//"));
    std::vector<std::string_view> words;
    for (std::size_t start = line.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = line.find_first_of(separators, start);
        words.push_back(line.substr(start, end - start));
        start = line.find_first_not_of(separators, end);
    }
    return words;
}

void applyReplacements(std::span<const Manifest::Requirement> replaced, Manifest& manifest)
{
    for (Manifest::Requirement& requirement : manifest.requirements) {
        for (const Manifest::Requirement& other : replaced) {
            if (other.path == requirement.path)
                requirement = { other.path, other.version, other.source, requirement.isDirect };
        }
    }
}

} // namespace

Manifest readManifest(std::string_view folder, std::string_view text)
{
    Manifest manifest;
    std::vector<Manifest::Requirement> replaced;
    std::string_view group;
    for (const auto part : std::views::split(text, '\n')) {
        const std::string_view line(part);
        std::vector<std::string_view> words = wordsOf(line);
        if (words.empty())
            continue;
        if (words.back() == "(" || words.front() == ")") {
            group = words.back() == "(" ? words.front() : std::string_view();
            continue;
        }
        if (!group.empty())
            words.insert(words.begin(), group);
        if (words.size() < 2)
            continue;
        const std::string subject(words[1]);
        const std::string last(words.back());
        if (words[0] == "module")
            manifest.modulePath = subject;
        else if (words[0] == "toolchain")
            manifest.toolchain = subject;
        else if (words[0] == "require")
            manifest.requirements.push_back({ subject, last, subject, !line.contains("// indirect") });
        else if (words[0] == "use")
            manifest.usedFolders.push_back(paths::join(folder, subject));
        else if (words[0] == "replace" && (last.starts_with('.') || last.starts_with('/')))
            manifest.replacements.push_back({ subject, paths::join(folder, last) });
        else if (words[0] == "replace")
            replaced.push_back({ subject, last, std::string(words[words.size() - 2]) });
    }
    applyReplacements(replaced, manifest);
    return manifest;
}

} // namespace ontoscope::go
