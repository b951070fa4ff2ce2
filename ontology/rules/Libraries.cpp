#include "ontology/rules/Libraries.h"

#include "ontology/rules/Paths.h"

#include <algorithm>
#include <ranges>

namespace ontoscope {
namespace {

/// Takes a run of digits, or else one character.
std::string_view takeVersionPart(std::string_view& text)
{
    const std::string_view part = text.substr(0, std::max<std::size_t>(text.find_first_not_of("0123456789"), 1));
    text.remove_prefix(part.size());
    return part;
}

std::string_view without(std::string_view text, std::string_view around)
{
    text.remove_prefix(std::min(text.find_first_not_of(around), text.size()));
    return text.substr(0, text.find_last_not_of(around) + 1);
}

} // namespace

std::string LibraryFiles::nearestWith(std::string_view folder, std::string_view relative) const
{
    while (!folder.empty() && !isFile(paths::join(folder, relative)))
        folder = paths::folderOf(folder);
    return std::string(folder);
}

std::string LibraryFiles::firstWith(std::span<const std::string> folders, std::string_view relative) const
{
    const auto found = std::ranges::find_if(
        folders, [&](const std::string& folder) { return !folder.empty() && isFile(paths::join(folder, relative)); });
    return found != folders.end() ? *found : std::string();
}

std::vector<std::string> LibraryFiles::versionsIn(const std::string& folder, std::string_view prefix) const
{
    const std::vector<std::string>& names = list(folder);
    std::vector<std::string> found;
    for (auto name = std::ranges::lower_bound(names, prefix); name != names.end() && name->starts_with(prefix); ++name)
        found.push_back(folder + '/' + *name);
    std::ranges::sort(found, [](const auto& left, const auto& right) { return isOlderVersion(right, left); });
    return found;
}

bool isOlderVersion(std::string_view left, std::string_view right)
{
    while (!left.empty() && !right.empty()) {
        const std::string_view one = takeVersionPart(left);
        const std::string_view other = takeVersionPart(right);
        if (one != other)
            return std::pair(one.size(), one) < std::pair(other.size(), other);
    }
    return !right.empty();
}

std::string settingIn(std::string_view text, std::string_view key)
{
    for (const auto part : std::views::split(text, '\n')) {
        const std::string_view line(part);
        const std::size_t equals = line.find('=');
        if (equals != std::string_view::npos && without(line.substr(0, equals), " \t") == key)
            return std::string(without(line.substr(equals + 1), " \t\r\"'"));
    }
    return {};
}

} // namespace ontoscope
