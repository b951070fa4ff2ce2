#include "engine/diagnostics/Diagnostics.h"

#include "engine/diagnostics/Findings.h"
#include "ontology/languages/Language.h"
#include "ontology/rules/Paths.h"

#include <algorithm>
#include <set>

namespace ontoscope {
namespace {

void checkSyntax(const SourceFile& file, Findings& findings)
{
    using enum SyntaxProblem::Kind;
    const auto problems = file.facts.problems();
    // What the parser makes of the text around a stray bracket only distracts.
    const bool isUnbalanced = std::ranges::contains(problems, Unbalanced, &SyntaxProblem::kind);
    for (const SyntaxProblem& problem : problems) {
        const std::string_view token = file.facts[problem.token].text;
        const Range line = file.text.lineRange(file.text.lineAt(problem.range.start));
        const Range shown { problem.range.start, std::min(problem.range.end, line.end) };
        if (problem.kind == Unbalanced) {
            const bool opens = token.find_last_of("([{") != std::string_view::npos;
            findings.add(rules::syntaxError, shown, quote(token) + (opens ? " is never closed" : " closes nothing"));
        } else if (problem.kind == TooDeep) {
            findings.add(rules::partialParse, shown, "Nested too deeply to be read");
        } else if (!isUnbalanced) {
            findings.add(rules::partialParse, shown,
                problem.kind == Missing ? "The parser expected " + quote(token) + " here"
                                        : "The parser could not read this; names in it may be missed");
        }
    }
}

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
    Findings findings(snapshot, snapshot.file(file).path);
    checkSyntax(snapshot.file(file), findings);
    return findings.take();
}

std::vector<Diagnostic> fileDiagnostics(Resolver& resolver, FileId file)
{
    return syntaxDiagnostics(resolver.snapshot(), file);
}

std::vector<Diagnostic> manifestDiagnostics(const Snapshot& snapshot)
{
    std::vector<Diagnostic> all;
    for (const Configuration& configuration : snapshot.survey().configurations)
        append(all, configurationDiagnostics(snapshot, configuration));
    std::set<std::string_view> families;
    for (const FileId file : snapshot.projectFiles()) {
        const Language& language = *snapshot.file(file).language;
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
