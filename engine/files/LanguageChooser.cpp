#include "engine/files/LanguageChooser.h"

#include "ontology/rules/Paths.h"

#include <algorithm>

namespace ontoscope {
namespace {

bool sharesAnExtension(const Language& language)
{
    return std::ranges::any_of(language.extensions,
        [](std::string_view extension) { return languagesFor('.' + std::string(extension)).size() > 1; });
}

} // namespace

LanguageChooser::LanguageChooser(std::span<const std::string> projectPaths)
{
    std::vector<const Language*> rivals;
    std::ranges::copy_if(
        languages(), std::back_inserter(rivals), [](const Language* language) { return sharesAnExtension(*language); });
    for (const std::string& path : projectPaths) {
        const auto matching = languagesFor(path);
        if (matching.size() != 1 || !std::ranges::contains(rivals, matching.front()))
            continue;
        for (auto folder = paths::folderOf(path); !folder.empty(); folder = paths::folderOf(folder))
            ++m_fileCounts[std::string(folder)][matching.front()];
    }
}

const Language* LanguageChooser::recognise(std::string_view path, std::string_view text)
{
    const auto matching = languagesFor(path);
    for (const Language* language : matching) {
        if (matching.size() > 1 && language->recognises != nullptr && language->recognises(text))
            return language;
    }
    return nullptr;
}

const Language* LanguageChooser::choose(std::string_view path, std::string_view text) const
{
    return chooseKnowing(path, recognise(path, text));
}

const Language* LanguageChooser::chooseKnowing(std::string_view path, const Language* recognised) const
{
    if (recognised != nullptr)
        return recognised;
    const auto matching = languagesFor(path);
    if (matching.size() <= 1)
        return matching.empty() ? nullptr : matching.front();
    for (auto folder = paths::folderOf(path); !folder.empty(); folder = paths::folderOf(folder)) {
        const auto counts = m_fileCounts.find(folder);
        if (counts == m_fileCounts.end())
            continue;
        const auto countOf = [&](const Language* language) {
            return counts->second.contains(language) ? counts->second.at(language) : 0;
        };
        if (const Language* commonest = std::ranges::max(matching, {}, countOf); countOf(commonest) > 0)
            return commonest;
    }
    return matching.front();
}

} // namespace ontoscope
