#include "app/commands/Summaries.h"

#include "ontology/languages/Language.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <format>

namespace ontoscope::commands {
namespace {

using Json = nlohmann::ordered_json;

std::map<std::string_view, std::size_t> filesByLanguage(const Snapshot& snapshot)
{
    std::map<std::string_view, std::size_t> counts;
    for (const FileId file : snapshot.projectFiles())
        ++counts[snapshot.head(file).language->id];
    return counts;
}

std::vector<std::string_view> partlyParsed(const Snapshot& snapshot)
{
    std::vector<std::string_view> paths;
    for (const FileId file : snapshot.projectFiles()) {
        if (snapshot.head(file).hasProblems)
            paths.push_back(snapshot.relativePath(snapshot.head(file).path));
    }
    return paths;
}

void printIndexAsJson(const Snapshot& snapshot, const ProjectResolution& project)
{
    const CertaintyCounts& uses = project.references;
    const auto parsed = std::ranges::count_if(
        snapshot.projectFiles(), [&](FileId file) { return snapshot.stored(file).wasParsed(); });
    printJson({ { "files", project.files }, { "lines", project.lines }, { "bytes", project.bytes },
        { "entities", project.entities }, { "parsed", parsed }, { "languages", filesByLanguage(snapshot) },
        { "references",
            { { "exact", uses.exact }, { "candidates", uses.candidates }, { "external", uses.external },
                { "unknown", uses.unknown } } },
        { "skipped", skippedAsJson(snapshot) }, { "partlyParsed", partlyParsed(snapshot) },
        { "digest", std::format("{:016x}", project.digest) } });
}

void printIndexAsText(const Snapshot& snapshot, const ProjectResolution& project)
{
    std::string languageCounts;
    for (const auto& [id, count] : filesByLanguage(snapshot))
        languageCounts
            += std::format("{}{} {}", languageCounts.empty() ? "" : ", ", count, findLanguage(id)->displayName);
    printLine(std::format("{} ({}), {}, {}", counted(project.files, "file"), languageCounts,
        counted(project.lines, "line"), counted(project.entities, "entity", "entities")));

    const CertaintyCounts& uses = project.references;
    const std::size_t total = uses.exact + uses.candidates + uses.external + uses.unknown;
    printLine(counted(total, "reference"));
    for (const auto& [label, count] : { std::pair("exact", uses.exact), std::pair("candidates", uses.candidates),
             std::pair("external", uses.external), std::pair("unknown", uses.unknown) }) {
        if (total > 0)
            printLine(std::format("  {:<10} {:>9} {:5.1f} %", label, count,
                100.0 * static_cast<double>(count) / static_cast<double>(total)));
    }
    if (const std::size_t partial = partlyParsed(snapshot).size(); partial > 0)
        printLine(counted(partial, "file") + " only partly parsed; 'ontoscope check' says where");
    for (const SkippedFile& file : snapshot.survey().skipped)
        printLine(skippedAsText(snapshot, file));
}

} // namespace

int runIndex(const ProjectOptions& options)
{
    const SnapshotPtr snapshot = openProject(options);
    const ProjectResolution project = resolveProject(snapshot, resolutionOptions(options));
    (options.json ? printIndexAsJson : printIndexAsText)(*snapshot, project);
    return exitSuccess;
}

} // namespace ontoscope::commands
