#include "lsp/client/Roster.h"

#include "engine/files/Disk.h"
#include "engine/system/Process.h"
#include "lsp/client/KnownServers.h"
#include "lsp/client/transport/Endpoint.h"
#include "ontology/rules/Paths.h"

#include <QString>

#include <algorithm>
#include <ranges>
#include <set>

namespace ontoscope::lsp::client {
namespace {

std::vector<std::string> itemsOf(std::string_view list, char separator = ' ')
{
    std::vector<std::string> items;
    for (const auto item : std::views::split(list, separator))
        items.emplace_back(item.begin(), item.end());
    return items;
}

bool isListed(std::string_view list, std::string_view name)
{
    return std::ranges::any_of(
        std::views::split(list, ' '), [name](const auto& item) { return std::ranges::equal(item, name); });
}

std::string lowered(std::string_view text)
{
    return QString::fromUtf8(text).toLower().toStdString();
}

std::string extensionOf(std::string_view path)
{
    const std::string_view name = paths::fileNameOf(path);
    return name.contains('.') ? lowered(name.substr(name.rfind('.') + 1)) : "";
}

const KnownLanguage* knownLanguage(std::string_view id)
{
    const auto found = std::ranges::find(knownLanguages(), id, &KnownLanguage::id);
    return found == knownLanguages().end() ? nullptr : &*found;
}

std::string familyOf(const std::string& language)
{
    const KnownLanguage* known = knownLanguage(language);
    return known && !known->sharesServerOf.empty() ? std::string(known->sharesServerOf) : language;
}

/// The first that is installed, or else the first.
std::vector<std::string> usualCommand(const KnownLanguage& language)
{
    const std::vector<std::string> commands = itemsOf(language.commands, '|');
    const auto installed = std::ranges::find_if(
        commands, [](const std::string& command) { return !findProgram(itemsOf(command).front()).empty(); });
    return itemsOf(installed == commands.end() ? commands.front() : *installed);
}

/// `python:pyright-langserver` would fail for want of `--stdio`.
void addUsualArguments(std::vector<std::string>& command, const KnownLanguage& language)
{
    for (const std::string& line : itemsOf(language.commands, '|')) {
        const std::vector<std::string> usual = itemsOf(line);
        if (command.size() == 1 && paths::stemOf(command.front()) == usual.front())
            command.insert(command.end(), usual.begin() + 1, usual.end());
    }
}

Json jsonObjectFrom(std::string_view text)
{
    return text.empty() ? Json::object() : Json::parse(text, nullptr, false);
}

bool isSameServer(const ServerChoice& first, const ServerChoice& second)
{
    return std::tie(first.command, first.address, first.initializationOptions, first.settings)
        == std::tie(second.command, second.address, second.initializationOptions, second.settings);
}

} // namespace

std::expected<void, std::string> Roster::choose(ServerChoice choice)
{
    for (std::string& extension : choice.extensions)
        extension = lowered(std::string_view(extension).substr(extension.starts_with('.') ? 1 : 0));
    if (choice.language.empty() && !choice.extensions.empty())
        choice.language = choice.extensions.front();
    const std::string written = choice.language;
    const std::string known = languageNamed(written);
    if (known.empty() && choice.extensions.empty())
        return std::unexpected("'" + written
            + "' is not a known language. 'ontoscope doctor' lists them; for another, give its extensions in a file "
              "of servers");
    choice.language = known.empty() ? lowered(written) : known;
    if (const auto earlier = m_choices.find(choice.language); earlier != m_choices.end() && choice.extensions.empty())
        choice.extensions = earlier->second.extensions;

    if (!choice.address.empty() && !choice.command.empty())
        return std::unexpected("The server for " + written + " has both a command and an address");
    if (!choice.address.empty() && !parseAddress(choice.address))
        return std::unexpected("'" + choice.address + "' is not an address of the form HOST:PORT");
    if (choice.command.empty() ? choice.address.empty() && !knownLanguage(choice.language) : choice.command[0].empty())
        return std::unexpected("No program is named for " + written);
    if (!jsonObjectFrom(choice.initializationOptions).is_object() || !jsonObjectFrom(choice.settings).is_object())
        return std::unexpected("The options and settings for " + written + " must be JSON objects");
    // The server runs in the project, where a relative path would name another file.
    if (!choice.command.empty() && choice.command.front().find_first_of("/\\") != std::string::npos)
        choice.command.front() = absolutePath(choice.command.front());
    m_choices[choice.language] = choice;
    return {};
}

std::vector<std::string> Roster::languages() const
{
    std::set<std::string> ids;
    for (const KnownLanguage& language : knownLanguages())
        ids.emplace(language.id);
    for (const auto& [language, choice] : m_choices)
        ids.insert(language);
    return { ids.begin(), ids.end() };
}

std::string Roster::languageNamed(std::string_view name) const
{
    std::string lower = lowered(name);
    if (m_choices.contains(lower) || knownLanguage(lower))
        return lower;
    const auto found = std::ranges::find_if(
        knownLanguages(), [&](const KnownLanguage& language) { return isListed(language.otherNames, lower); });
    return found == knownLanguages().end() ? languageWithExtension(lower) : std::string(found->id);
}

std::string Roster::languageWithExtension(const std::string& extension) const
{
    for (const auto& [language, choice] : m_choices) {
        if (std::ranges::contains(choice.extensions, extension))
            return language;
    }
    for (const KnownLanguage& language : knownLanguages()) {
        if (isListed(language.extensions, extension))
            return std::string(language.id);
    }
    return {};
}

std::string Roster::languageOf(std::string_view path) const
{
    if (const std::string extension = extensionOf(path); !extension.empty())
        return languageWithExtension(extension);
    for (const KnownLanguage& language : knownLanguages()) {
        if (isListed(language.fileNames, paths::fileNameOf(path)))
            return std::string(language.id);
    }
    return {};
}

std::string Roster::protocolIdOf(std::string_view path) const
{
    const std::string language = languageOf(path);
    const std::string extension = extensionOf(path);
    // A choice for TypeScript may list "js" among its extensions.
    const std::string usual = Roster().languageOf(path);
    return std::string(protocolLanguageId(familyOf(usual) == familyOf(language) ? usual : language, extension));
}

std::string Roster::displayName(const std::string& language) const
{
    const KnownLanguage* known = knownLanguage(language);
    return known ? std::string(known->displayName) : language;
}

std::string Roster::ownerOf(const std::string& language) const
{
    const auto own = m_choices.find(language);
    for (const auto& [chosen, choice] : m_choices) {
        if (familyOf(chosen) == familyOf(language) && (own == m_choices.end() || isSameServer(own->second, choice)))
            return chosen;
    }
    return familyOf(language);
}

ServerLaunch Roster::launchFor(const std::string& owner, bool detects) const
{
    const bool isNamed = m_choices.contains(owner);
    const ServerChoice choice = isNamed ? m_choices.at(owner) : ServerChoice();
    const KnownLanguage* usual = knownLanguage(familyOf(owner));
    ServerLaunch launch { .language = owner, .command = choice.command, .address = choice.address, .isNamed = isNamed };
    if (!usual && !isNamed) {
        launch.whyMissing = "No server is known for " + (owner.empty() ? "this kind of file" : owner);
        return launch;
    }
    if (usual && launch.address.empty() && launch.command.empty())
        launch.command = usualCommand(*usual);
    else if (usual)
        addUsualArguments(launch.command, *usual);

    const std::string program = launch.command.empty() ? "" : launch.command.front();
    launch.name = program.empty() ? launch.address : std::string(paths::stemOf(program));
    const ServerProfile profile = profileOf(launch.name);
    launch.pushesBesidePull = profile.pushesBesidePull;
    launch.initializationOptions = jsonObjectFrom(profile.initializationOptions);
    launch.initializationOptions.merge_patch(jsonObjectFrom(choice.initializationOptions));
    launch.settings = jsonObjectFrom(profile.settings);
    launch.settings.merge_patch(jsonObjectFrom(choice.settings));

    if (!isNamed && !detects) {
        launch.whyMissing
            = "No server was named for " + displayName(owner) + "; '--server " + owner + "' would start " + program;
    } else if (!program.empty() && findProgram(program).empty()) {
        launch.whyMissing = program + (program.contains('/') ? " is not a program" : " is not on PATH");
        if (usual && itemsOf(usual->commands).front().starts_with(program))
            launch.whyMissing += ". Install it " + std::string(usual->installation);
    }
    return launch;
}

} // namespace ontoscope::lsp::client
