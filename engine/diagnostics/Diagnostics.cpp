#include "engine/diagnostics/Diagnostics.h"

#include "engine/diagnostics/FileCheck.h"
#include "ontology/languages/Language.h"
#include "ontology/rules/Paths.h"

#include <algorithm>
#include <set>

namespace ontoscope {
namespace {

void append(std::vector<Diagnostic>& all, std::vector<Diagnostic> more)
{
    std::ranges::move(more, std::back_inserter(all));
}

std::vector<Diagnostic> configurationDiagnostics(const Snapshot& snapshot, const Configuration& configuration)
{
    Findings findings(snapshot, paths::join(configuration.root, Configuration::fileName));
    for (const Configuration::Problem& problem : configuration.problems)
        findings.addAt(rules::projectError, problem.position, problem.message);
    for (const auto& [code, level] : configuration.rules) {
        if (!std::ranges::contains(rules::all, code, &Rule::code))
            findings.addAt(rules::projectError, {}, "there is no rule named " + quote(code));
    }
    return findings.take();
}

} // namespace

std::string_view severityName(Severity severity)
{
    constexpr std::array<std::string_view, 4> names { "error", "warning", "information", "hint" };
    return names.at(std::to_underlying(severity));
}

std::vector<Diagnostic> syntaxDiagnostics(const Snapshot& snapshot, FileId file)
{
    Findings findings(snapshot, snapshot.head(file).path);
    const Language* language = snapshot.head(file).language;
    if (!isLibraryFile(file) && language != nullptr && !language->isData)
        checkSyntax(snapshot, file, findings);
    return findings.take();
}

std::vector<Diagnostic> fileDiagnostics(Resolver& resolver, FileId file)
{
    const Snapshot& snapshot = resolver.snapshot();
    const SourceFile& source = snapshot.file(file);
    if (!snapshot.survey().isComplete || source.language == nullptr || source.language->isData
        || source.origin != Origin::Project)
        return syntaxDiagnostics(snapshot, file);
    Findings findings(snapshot, source.path);
    checkSyntax(snapshot, file, findings);
    const FileCheck check { resolver.withoutLibraries(), file, source, *source.language->checks, findings };
    checkUses(check);
    checkDeclarations(check);
    checkUnused(check);
    return findings.take();
}

std::vector<Diagnostic> manifestDiagnostics(const Snapshot& snapshot)
{
    std::vector<Diagnostic> all;
    for (const Configuration& configuration : snapshot.survey().configurations)
        append(all, configurationDiagnostics(snapshot, configuration));
    std::set<std::string_view> families;
    for (const FileId file : snapshot.projectFiles()) {
        const Language& language = *snapshot.head(file).language;
        if (!snapshot.survey().isComplete || !families.insert(language.family).second)
            continue;
        for (const ManifestProblem& problem : snapshot.moduleMap(language).problems()) {
            Findings findings(snapshot, problem.path);
            findings.addAt(rules::projectError, {}, problem.message);
            append(all, findings.take());
        }
    }
    std::ranges::stable_sort(all, {}, &Diagnostic::path);
    return all;
}

std::vector<Diagnostic> projectDiagnostics(const SnapshotPtr& snapshot, const ResolutionOptions& options)
{
    const std::span<const FileId> files = snapshot->projectFiles();
    std::vector<std::vector<Diagnostic>> byFile(files.size());
    forEachFile(snapshot, files, options,
        [&](Resolver& resolver, std::size_t index) { byFile[index] = fileDiagnostics(resolver, files[index]); });
    std::vector<Diagnostic> all = manifestDiagnostics(*snapshot);
    for (std::vector<Diagnostic>& found : byFile)
        append(all, std::move(found));
    std::ranges::stable_sort(all, {}, &Diagnostic::path);
    return all;
}

} // namespace ontoscope
