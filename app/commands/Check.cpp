#include "app/commands/Check.h"

#include "engine/files/Discovery.h"
#include "engine/files/Disk.h"
#include "engine/providers/Merging.h"
#include "lsp/client/ServerPool.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <future>

namespace ontoscope::commands {
namespace {

using Json = nlohmann::ordered_json;

struct CheckReport {
    std::vector<SourcedDiagnostic> diagnostics;
    std::vector<Degraded> degraded;

    std::size_t countOf(Severity severity) const
    {
        return static_cast<std::size_t>(std::ranges::count(diagnostics, severity, &SourcedDiagnostic::severity));
    }
};

void printFindingsAsJson(const Snapshot& snapshot, const CheckReport& report)
{
    Json list = Json::array();
    for (const SourcedDiagnostic& found : report.diagnostics) {
        const Position start = found.place.span.start;
        list.push_back({ { "file", snapshot.relativePath(found.place.path) }, { "line", start.line + 1 },
            { "column", start.column + 1 }, { "severity", severityName(found.severity) }, { "code", found.code },
            { "message", found.message }, { "source", found.sources.front() }, { "sources", found.sources } });
    }
    Json degraded = Json::array();
    for (const Degraded& each : report.degraded)
        degraded.push_back(
            { { "language", each.language }, { "reason", degradationName(each.reason) }, { "detail", each.detail } });
    printJson({ { "diagnostics", list }, { "degraded", degraded }, { "skipped", skippedAsJson(snapshot) } });
}

/// "undefined-name", or "gopls: UndeclaredName".
std::string originText(const SourcedDiagnostic& found)
{
    const std::string& source = found.sources.front();
    return source == builtInSource ? found.code : source + (found.code.empty() ? "" : ": " + found.code);
}

void printFindingsAsText(const Snapshot& snapshot, const CheckReport& report, bool showsHints)
{
    for (const SourcedDiagnostic& found : report.diagnostics) {
        if (showsHints || found.severity != Severity::Hint)
            printLine(placeText(found.place.path, found.place.span.start) + ": "
                + std::string(severityName(found.severity)) + ": " + found.message + " [" + originText(found) + ']');
    }
    for (const SkippedFile& file : snapshot.survey().skipped) {
        if (file.reason != SkipReason::Dependencies)
            printNote(skippedAsText(snapshot, file));
    }
    for (const Degraded& each : report.degraded)
        printNote("degraded " + each.language + " (" + std::string(degradationName(each.reason)) + "): " + each.detail);
    const std::size_t hints = report.countOf(Severity::Hint);
    printNote(counted(report.countOf(Severity::Error), "error") + ", "
        + counted(report.countOf(Severity::Warning), "warning") + ", " + counted(hints, "hint")
        + (hints > 0 && !showsHints ? " (--hints lists them)" : ""));
}

std::vector<Diagnostic> builtInFindings(const SnapshotPtr& snapshot, const ProjectOptions& project)
{
    const std::string path = absolutePath(project.root);
    if (isFolder(path))
        return projectDiagnostics(snapshot, resolutionOptions(project));
    Resolver resolver(snapshot);
    const FileId file = snapshot->findFile(path);
    return file == FileId::None ? std::vector<Diagnostic>() : fileDiagnostics(resolver, file);
}

/// A detected server that is missing counts as degraded only for the engine's languages: nobody expects one for each
/// kind of data file.
ServerDiagnostics serverFindings(const Snapshot& snapshot, const CheckOptions& options, const ProviderOptions& chosen)
{
    const std::unique_ptr<Provider> provider = lsp::client::makeServerPool(chosen);
    provider->setRoots({ snapshot.roots().begin(), snapshot.roots().end() });
    std::map<std::string, bool> hasServer;
    for (const ServerStatus& status : provider->statuses())
        hasServer[status.language] = status.isNamed || status.state != ServerStatus::State::Missing;

    const auto languageOf = [&](std::string_view path) { return provider->languageOf(std::string(path)); };
    const auto isServed = [&](std::string_view name) { return !languageOf(name).empty(); };
    const std::string target = absolutePath(options.project.root);
    std::vector<std::string> paths
        = isFolder(target) ? discover({ target }, { .isSource = isServed }).sources : std::vector { target };
    std::erase_if(paths, [&](const std::string& path) {
        return !hasServer[languageOf(path)] && !(chosen.detects && snapshot.findFile(path) != FileId::None);
    });
    if (paths.empty() && snapshot.projectFiles().empty())
        throw Failure(target + " has no file that the engine or a chosen server reads");
    return provider->diagnostics(paths, { std::chrono::seconds(options.timeoutSeconds) });
}

} // namespace

int runCheck(const CheckOptions& options, const ServerArguments& servers)
{
    const ProviderOptions chosen = providerOptions(servers);
    ProjectOptions project = options.project;
    project.mayBeEmpty = servers.namesServers();
    const SnapshotPtr snapshot = openProjectAround(project);

    std::future<ServerDiagnostics> asking;
    if (servers.namesServers())
        asking = std::async(std::launch::async, [&] { return serverFindings(*snapshot, options, chosen); });
    const std::vector<Diagnostic> builtIn = builtInFindings(snapshot, project);
    ServerDiagnostics answered = asking.valid() ? asking.get() : ServerDiagnostics();
    const CheckReport report { mergeDiagnostics(*snapshot, builtIn, std::move(answered.diagnostics)),
        std::move(answered.degraded) };

    if (project.json)
        printFindingsAsJson(*snapshot, report);
    else
        printFindingsAsText(*snapshot, report, options.showsHints);
    return report.countOf(Severity::Error) > 0 ? exitFindings : exitSuccess;
}

} // namespace ontoscope::commands
