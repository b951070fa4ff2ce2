#include "lsp/client/ServerChoices.h"

#include "engine/files/Disk.h"
#include "engine/system/Trust.h"
#include "lsp/client/Roster.h"
#include "ontology/rules/Paths.h"

#include <algorithm>
#include <ranges>

namespace ontoscope::lsp::client {
namespace {

constexpr std::uint64_t largestServerFile = std::uint64_t { 1 } << 20U;

struct BadChoice : std::runtime_error {
    using std::runtime_error::runtime_error;
};

ServerChoice choiceFromArgument(const std::string& argument)
{
    const std::size_t mark = argument.find_first_of(":@");
    ServerChoice choice { .language = argument.substr(0, mark) };
    if (mark == std::string::npos)
        return choice;
    const std::string rest = argument.substr(mark + 1);
    if (rest.empty())
        throw BadChoice("'" + argument + "' is neither LANGUAGE:PROGRAM,ARG nor LANGUAGE@HOST:PORT");
    if (argument[mark] == '@') {
        choice.address = rest;
        return choice;
    }
    for (const auto part : std::views::split(rest, ','))
        choice.command.emplace_back(part.begin(), part.end());
    return choice;
}

/// `python pyright-langserver --stdio`, as opposed to `python go` or `python go:gopls`.
bool isOneCommandLine(const std::vector<std::string>& arguments)
{
    const auto namesLanguage = [](const std::string& argument) {
        return argument == "auto" || !Roster().languageNamed(argument.substr(0, argument.find_first_of(":@"))).empty();
    };
    if (arguments.size() < 2 || arguments[0] == "auto" || arguments[0].find_first_of(":@") != std::string::npos)
        return false;
    // Gleam, Dart and Osprey call their servers by the language's name.
    const bool isPath = arguments[1].contains('/') || arguments[1].contains('\\');
    return arguments[0] == arguments[1] || (!namesLanguage(arguments[1]) && (isPath || !arguments[1].contains(':')));
}

std::vector<std::string> stringsOf(const Json& value, const std::string& key)
{
    if (!value.is_array()
        || !std::all_of(value.begin(), value.end(), [](const Json& each) { return each.is_string(); }))
        throw BadChoice('"' + key + "\" must be a list of strings");
    return value;
}

std::string stringOf(const Json& value, const std::string& key)
{
    if (!value.is_string())
        throw BadChoice('"' + key + "\" must be a string");
    return value;
}

ServerChoice choiceFromEntry(const Json& entry, std::string_view folder)
{
    if (!entry.is_object())
        throw BadChoice("each of \"servers\" must be an object");
    ServerChoice choice;
    for (const auto& [key, value] : entry.items()) {
        if (key == "language_id")
            choice.language = stringOf(value, key);
        else if (key == "connect")
            choice.address = stringOf(value, key);
        else if (key == "command")
            choice.command = stringsOf(value, key);
        else if (key == "extensions")
            choice.extensions = stringsOf(value, key);
        else if (key == "initialization_options")
            choice.initializationOptions = rpc::serialize(value);
        else if (key == "settings")
            choice.settings = rpc::serialize(value);
        else
            throw BadChoice("a server has no key \"" + key + '"');
    }
    if (choice.language.empty() && choice.extensions.empty())
        throw BadChoice("a server needs \"language_id\" or \"extensions\"");
    if (!choice.command.empty() && choice.command.front().contains('/'))
        choice.command.front() = paths::join(folder, choice.command.front());
    return choice;
}

void addServersFrom(const std::string& path, ProviderOptions& options)
{
    const auto text = readText(path, largestServerFile);
    if (!text)
        throw BadChoice(existsOnDisk(path) ? std::string(skipReasonText(text.error())) : "there is no such file");
    const auto refuseDepth = [](int depth, Json::parse_event_t, Json&) {
        constexpr int deepest = 64;
        return depth <= deepest ? true : throw BadChoice("it is nested too deeply");
    };
    const Json file = Json::parse(*text, refuseDepth, true, true);
    if (!rpc::lookUp(file, "/servers").is_array())
        throw BadChoice("it must be an object with a list of \"servers\"");
    for (const Json& entry : file["servers"])
        options.servers.push_back(choiceFromEntry(entry, paths::folderOf(path)));
    if (const Json& workers = rpc::lookUp(file, "/lsp_request_workers"); !workers.is_null()) {
        if (!workers.is_number_unsigned() || workers < 1U || workers > mostRequestWorkers)
            throw BadChoice("\"lsp_request_workers\" must be a whole number from 1 to 256");
        options.requestWorkers = workers;
    }
}

void readServerFile(const std::string& name, ProviderOptions& options)
{
    try {
        if (!name.empty())
            addServersFrom(absolutePath(name), options);
    } catch (const BadChoice& fault) {
        throw BadChoice(name + ": " + fault.what());
    } catch (const Json::exception& fault) {
        const std::string message = fault.what();
        throw BadChoice(name + ": " + message.substr(message.find("] ") + 2));
    }
}

ProviderOptions optionsFrom(const ServerArguments& arguments)
{
    ProviderOptions options { .detects = !arguments.namesServers() || !arguments.mergeConfig.empty(),
        .usesBroker = arguments.usesBroker };
    readServerFile(arguments.config, options);
    readServerFile(arguments.mergeConfig, options);
    if (arguments.requestWorkers > 0)
        options.requestWorkers = arguments.requestWorkers;
    if (arguments.brokerIdleSeconds > 0)
        options.brokerIdleTime = std::chrono::seconds(arguments.brokerIdleSeconds);

    const std::vector<std::string>& servers = arguments.servers;
    if (isOneCommandLine(servers)) {
        options.servers.push_back({ .language = servers.front(), .command = { servers.begin() + 1, servers.end() } });
        return options;
    }
    for (const std::string& argument : servers) {
        if (argument == "auto")
            options.detects = true;
        else
            options.servers.push_back(choiceFromArgument(argument));
    }
    return options;
}

} // namespace

std::expected<ProviderOptions, std::string> providerOptionsFrom(const ServerArguments& arguments)
{
    ProviderOptions options;
    try {
        options = optionsFrom(arguments);
    } catch (const BadChoice& fault) {
        return std::unexpected(fault.what());
    }
    Roster roster;
    for (const ServerChoice& choice : options.servers) {
        if (const auto chosen = roster.choose(choice); !chosen)
            return std::unexpected(chosen.error());
    }
    for (const std::string& folder : arguments.trusted) {
        if (!isFolder(absolutePath(folder)))
            return std::unexpected(folder + " cannot be trusted, since it is not a folder");
        trustForThisRun(absolutePath(folder));
    }
    return options;
}

} // namespace ontoscope::lsp::client
