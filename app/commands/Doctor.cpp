#include "app/commands/Doctor.h"

#include "app/commands/Command.h"
#include "engine/files/Disk.h"
#include "engine/libraries/Dependencies.h"
#include "engine/system/Trust.h"
#include "engine/workspace/Workspace.h"
#include "lsp/client/ServerPool.h"
#include "ontology/languages/Language.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include <format>
#include <iostream>

namespace ontoscope::commands {
namespace {

using State = ServerStatus::State;

struct Examination {
    ServerStatus status;
    std::string problem; ///< Empty if it works.
    std::vector<std::string> offers;

    /// It is no fault that a server which nobody asked for is not installed.
    bool hasFailed() const { return !problem.empty() && (status.isNamed || status.state != State::Missing); }
    const char* verdict() const { return hasFailed() ? "failed" : problem.empty() ? "ok" : "missing"; }
};

/// "hover" for `hoverProvider`.
std::vector<std::string> offersIn(const std::string& capabilities)
{
    constexpr std::string_view suffix = "Provider";
    std::vector<std::string> offers;
    const auto all = nlohmann::json::parse(capabilities.empty() ? "{}" : capabilities);
    for (const auto& [key, value] : all.items()) {
        if (key.ends_with(suffix) && value != false && !value.is_null())
            offers.push_back(key.substr(0, key.size() - suffix.size()));
    }
    return offers;
}

Examination examine(Provider& provider, const std::string& language, const DoctorOptions& options)
{
    const auto degraded = provider.waitUntilReady(language, { std::chrono::seconds(options.timeoutSeconds) });
    const ServerStatus status = provider.status(language);
    return { status, degraded ? degraded->detail : "", offersIn(status.capabilities) };
}

void printExamination(const Examination& found)
{
    const ServerStatus& status = found.status;
    const std::string head = std::format("{:<8}{:<12}", found.verdict(), status.displayName);
    if (!found.problem.empty()) {
        printLine(head + found.problem);
        return;
    }
    printLine(
        head + status.server + (status.version.empty() ? "" : ' ' + status.version) + ", " + status.positionEncoding);
    std::string offers;
    for (const std::string& offer : found.offers)
        offers += (offers.empty() ? "offers " : ", ") + offer;
    for (const std::string& line : { offers, status.detail }) {
        if (!line.empty())
            printLine(std::string(8, ' ') + line);
    }
}

nlohmann::ordered_json examinationAsJson(const Examination& found)
{
    const ServerStatus& status = found.status;
    return { { "language", status.language }, { "server", status.server }, { "command", status.command },
        { "status", found.verdict() }, { "detail", found.problem.empty() ? status.detail : found.problem },
        { "version", status.version }, { "positionEncoding", status.positionEncoding }, { "offers", found.offers } };
}

/// Prints them too, unless JSON is wanted. A missing one is no failure.
nlohmann::ordered_json listLibraries(const std::string& project, bool isJson)
{
    auto list = nlohmann::ordered_json::array();
    for (const auto& [language, library, used] :
        wantedLibraries(*indexRoots({ project }, { .useCache = true, .useLibraries = true }))) {
        const char* status = library.folder.empty() ? "missing" : "found";
        if (list.empty() && !isJson)
            printLine("Libraries");
        list.push_back({ { "language", language->id }, { "name", library.name }, { "version", library.version },
            { "status", status }, { "folder", library.folder } });
        if (!isJson)
            printLine(std::format("{:<8}{:<12}{}{}{}", status, language->displayName, library.name,
                library.version.empty() ? "" : ' ' + library.version,
                library.folder.empty() ? "" : " in " + library.folder));
    }
    return list;
}

} // namespace

int runDoctor(const DoctorOptions& options, const ServerArguments& servers)
{
    const std::string project = absolutePath(options.project);
    if (!isFolder(project))
        throw Failure(project + " is not a folder");
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw Failure("no temporary folder can be made: " + scratch.errorString().toStdString());

    ProviderOptions chosen = providerOptions(servers);
    chosen.usesBroker = false;
    const std::unique_ptr<Provider> provider = lsp::client::makeServerPool(chosen);
    trustForThisRun(scratch.path().toStdString());
    provider->setRoots({ scratch.path().toStdString() });

    // The current folder may be a home folder, which is not to be indexed unasked.
    const bool isProject = options.project != DoctorOptions().project || projectRootFor(project + "/file") == project;
    const auto libraries = isProject ? listLibraries(project, options.json) : nlohmann::ordered_json::array();
    if (!libraries.empty() && !options.json)
        std::cout << "\nLanguage servers\n";

    auto list = nlohmann::ordered_json::array();
    bool hasFailure = false;
    for (const ServerStatus& status : provider->statuses()) {
        if (!chosen.detects && !status.isNamed)
            continue;
        const Examination found = examine(*provider, status.language, options);
        hasFailure = hasFailure || found.hasFailed();
        list.push_back(examinationAsJson(found));
        if (!options.json)
            printExamination(found);
    }
    if (options.json)
        printJson({ { "servers", list }, { "libraries", libraries }, { "trusted", isTrusted(project) } });
    else if (chosen.detects && !isTrusted(project))
        printNote(trustRefusal("start a detected server", project));
    return hasFailure ? exitFindings : exitSuccess;
}

} // namespace ontoscope::commands
