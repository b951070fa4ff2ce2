#include "app/commands/Languages.h"

#include "app/commands/Command.h"
#include "engine/files/Disk.h"
#include "engine/packs/Packs.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <format>

namespace ontoscope::commands {
namespace {

std::string_view originName(const LanguageStatus& status)
{
    static constexpr auto names = std::to_array<std::string_view>({ "built-in", "bundled", "user" });
    return names.at(std::to_underlying(status.source));
}

std::string languageLine(const LanguageStatus& status)
{
    const Language& language = *status.language;
    std::string line = std::format("{:<11} {:<11} {:<9}", language.id, language.displayName, originName(status));
    for (const std::string_view extension : language.extensions)
        line += std::format(" .{}", extension);
    for (const std::string_view name : language.fileNames)
        line += std::format(" {}", name);
    return language.isData ? line + " (outlined when opened)" : line;
}

} // namespace

int runLanguages(bool json)
{
    auto list = nlohmann::ordered_json::array();
    std::vector<std::string> problems;
    for (const LanguageStatus& status : languageStatuses()) {
        if (!status.problem.empty())
            problems.push_back(status.problem);
        if (status.language == nullptr)
            continue;
        const Language& language = *status.language;
        list.push_back(
            { { "id", language.id }, { "displayName", language.displayName }, { "extensions", language.extensions },
                { "source", sourceName(language) }, { "origin", originName(status) }, { "data", language.isData } });
        if (!json)
            printLine(languageLine(status));
    }
    if (json)
        printJson({ { "languages", list }, { "problems", problems } });
    for (const std::string& problem : json ? std::vector<std::string>() : problems)
        printNote(problem);
    return problems.empty() ? exitSuccess : exitFindings;
}

int runAddLanguage(PackRequest request)
{
    request.folder = absolutePath(request.folder);
    const auto added = addPacks(request);
    if (!added)
        throw Failure(added.error());
    for (const LanguageStatus& status : languageStatuses()) {
        if (status.language == nullptr || !std::ranges::contains(added->ids, status.id))
            continue;
        printLine("added " + languageLine(status));
        if (!status.hasTags)
            printNote(status.id + " has no tags query, so its entities are the declarations that have a name field");
    }
    for (const std::string& note : added->notes)
        printNote(note);
    return exitSuccess;
}

int runRemoveLanguage(const std::string& id)
{
    if (const auto removed = removePack(id); !removed)
        throw Failure(removed.error());
    printLine("removed " + id);
    return exitSuccess;
}

} // namespace ontoscope::commands
