#include "app/commands/Check.h"

#include "engine/diagnostics/Diagnostics.h"
#include "engine/files/Disk.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ontoscope::commands {
namespace {

using Json = nlohmann::ordered_json;

void printFindingsAsJson(const Snapshot& snapshot, const std::vector<Diagnostic>& diagnostics)
{
    Json list = Json::array();
    for (const Diagnostic& found : diagnostics)
        list.push_back({ { "file", snapshot.relativePath(found.path) }, { "line", found.start.line + 1 },
            { "column", found.start.column + 1 }, { "severity", severityName(found.severity) }, { "code", found.code },
            { "message", found.message }, { "source", "ontoscope" } });
    printJson({ { "diagnostics", list }, { "degraded", Json::array() }, { "skipped", skippedAsJson(snapshot) } });
}

void printFindingsAsText(const Snapshot& snapshot, const std::vector<Diagnostic>& diagnostics, bool showsHints)
{
    for (const Diagnostic& found : diagnostics) {
        if (showsHints || found.severity != Severity::Hint)
            printLine(placeText(found.path, found.start) + ": " + std::string(severityName(found.severity)) + ": "
                + found.message + " [" + std::string(found.code) + ']');
    }
    for (const SkippedFile& file : snapshot.survey().skipped) {
        if (file.reason != SkipReason::Dependencies)
            printNote(skippedAsText(snapshot, file));
    }
    const auto countOf = [&](Severity severity) {
        return static_cast<std::size_t>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
    };
    const std::size_t hints = countOf(Severity::Hint);
    printNote(counted(countOf(Severity::Error), "error") + ", " + counted(countOf(Severity::Warning), "warning") + ", "
        + counted(hints, "hint") + (hints > 0 && !showsHints ? " (--hints lists them)" : ""));
}

} // namespace

int runCheck(const CheckOptions& options)
{
    const SnapshotPtr snapshot = openProjectAround(options.project);
    std::vector<Diagnostic> diagnostics;
    if (const FileId file = snapshot->findFile(absolutePath(options.project.root)); file != FileId::None) {
        Resolver resolver(snapshot);
        diagnostics = fileDiagnostics(resolver, file);
    } else {
        diagnostics = projectDiagnostics(snapshot, resolutionOptions(options.project));
    }
    if (options.project.json)
        printFindingsAsJson(*snapshot, diagnostics);
    else
        printFindingsAsText(*snapshot, diagnostics, options.showsHints);
    return std::ranges::contains(diagnostics, Severity::Error, &Diagnostic::severity) ? exitFindings : exitSuccess;
}

} // namespace ontoscope::commands
