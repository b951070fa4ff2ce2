#include "engine/changes/Verdict.h"

#include "engine/changes/FindingComparison.h"
#include "engine/diagnostics/Findings.h"
#include "engine/files/Disk.h"
#include "engine/files/LanguageChooser.h"
#include "engine/invalidation/Invalidation.h"
#include "engine/providers/Merging.h"
#include "engine/queries/References.h"
#include "ontology/rules/Paths.h"

#include <algorithm>
#include <set>

namespace ontoscope {
namespace {

/// A server analyses each file that it is shown, twice.
constexpr std::size_t mostServerDependents = 50;
constexpr std::string_view parseGapCode = "parse-gap";

const Language* languageAt(const Snapshot& snapshot, const std::string& path, std::string_view text)
{
    if (const Language* known = snapshot.head(snapshot.findFile(path)).language)
        return known;
    std::vector<std::string> neighbours;
    if (languagesFor(path).size() > 1) {
        for (const FileId file : snapshot.projectFiles())
            neighbours.push_back(snapshot.head(file).path);
    }
    const Language* language = LanguageChooser(neighbours).choose(path, text);
    return language != nullptr && !language->isData && language->grammar() != nullptr ? language : nullptr;
}

/// `textOf` gives the text for a changed path, or nothing for no file.
template<typename TextOf>
SnapshotPtr forkWithTexts(const SnapshotPtr& snapshot, const ChangeSet& changes, const TextOf& textOf)
{
    SnapshotChanges fork;
    for (const std::string& path : changes.changedPaths()) {
        std::optional<SourceText> text = textOf(changes.entries().at(path));
        if (isManifestName(paths::fileNameOf(path)))
            fork.manifests[path] = text.transform([](const SourceText& some) { return std::string(some.text()); });
        const SourceFile& known = snapshot->file(snapshot->findFile(path));
        if (!text && known.language != nullptr)
            fork.removedFiles.push_back(path);
        if (!text || (known.language != nullptr && known.text.text() == text->text()))
            continue;
        if (const Language* language = languageAt(*snapshot, path, text->text()))
            fork.files.push_back(makeSourceFile(path, *language, std::move(*text), known.origin));
    }
    const bool isSame = fork.files.empty() && fork.removedFiles.empty() && fork.manifests.empty();
    return isSame ? snapshot : snapshot->fork(std::move(fork));
}

void addParseGaps(const SourceFile& file, std::vector<SourcedDiagnostic>& findings)
{
    for (const SyntaxProblem& problem : file.facts.problems()) {
        if (problem.kind == SyntaxProblem::Kind::Unbalanced)
            continue;
        findings.push_back({
            .place
            = { file.path, { file.text.positionAt(problem.range.start), file.text.positionAt(problem.range.end) } },
            .code = std::string(parseGapCode),
            .message = "This does not parse",
            .sources = { std::string(builtInSource) },
        });
    }
}

/// The changed files, and those others in which the change could make a difference.
std::set<std::string> pathsToJudge(
    const Snapshot& before, const Snapshot& after, const ChangeSet& changes, const JudgeOptions& options)
{
    const std::vector<std::string> changed = changes.changedPaths();
    std::set<std::string> paths(changed.begin(), changed.end());
    if (options.onlyChangedFiles)
        return paths;
    const Invalidation invalidation(before, after);
    for (const FileId file : invalidation.affectedFiles())
        paths.insert(after.head(file).path);
    return paths;
}

std::vector<SourcedDiagnostic> builtInFindings(const SnapshotPtr& snapshot, const std::set<std::string>& paths,
    const ChangeSet& changes, KnownFindings& known, const std::stop_token& stop)
{
    std::vector<FileId> files;
    for (const std::string& path : paths) {
        if (const FileId file = snapshot->findFile(path); file != FileId::None)
            files.push_back(file);
    }
    std::vector<SourcedDiagnostic> findings = known.of(snapshot, files, stop);
    std::erase_if(findings, [](const SourcedDiagnostic& finding) { return finding.code == rules::partialParse.code; });
    for (const std::string& path : changes.changedPaths())
        addParseGaps(snapshot->file(snapshot->findFile(path)), findings);
    for (const Diagnostic& diagnostic : manifestDiagnostics(*snapshot)) {
        if (diagnostic.severity <= Severity::Warning)
            findings.push_back(sourcedDiagnostic(*snapshot, diagnostic));
    }
    return findings;
}

/// What the parser makes of the text around a stray bracket only distracts.
void dropGapsBesideSyntaxErrors(std::vector<SourcedDiagnostic>& findings)
{
    std::set<std::string> unbalanced;
    for (const SourcedDiagnostic& finding : findings) {
        if (finding.code == rules::syntaxError.code && finding.severity == Severity::Error)
            unbalanced.insert(finding.place.path);
    }
    std::erase_if(findings, [&](const SourcedDiagnostic& each) {
        return each.code == parseGapCode && unbalanced.contains(each.place.path);
    });
}

/// The entities whose users a hunk may concern: all but functions whose result is declared, if only a body changes.
std::vector<DeclId> entitiesTouchedBy(const FileFacts& facts, Range hunk)
{
    std::vector<DeclId> touched;
    const DeclId around = facts.entityAround(hunk.start);
    for (const DeclId id : facts.decls()) {
        const Decl& decl = facts[id];
        const bool inHeader
            = hunk.start <= std::max(decl.signature.end, decl.nameRange.end) && decl.range.start <= hunk.end;
        const bool inTellingBody = id == around && !(isFunction(decl.kind) && decl.type != ExprId::None);
        if (decl.isEntity() && (inHeader || inTellingBody))
            touched.push_back(id);
    }
    return touched;
}

std::vector<std::string> dependentPaths(
    const SnapshotPtr& before, const ChangeSet& changes, const std::stop_token& stop)
{
    Resolver resolver(before);
    std::set<Symbol> touched;
    for (const std::string& path : changes.changedPaths()) {
        const FileId file = before->findFile(path);
        const std::optional<EditedText>& content = changes.entries().at(path).content;
        const bool stays = content && content->origin == path;
        for (const Hunk& hunk :
            stays ? content->hunks : std::vector<Hunk> { { { 0, before->file(file).text.size() } } }) {
            for (const DeclId id : entitiesTouchedBy(before->file(file).facts, hunk.range))
                touched.insert(resolver.canonical({ file, id }));
        }
    }
    std::set<std::string> users;
    for (const Symbol symbol : touched) {
        for (const Reference& use : findReferences(resolver, symbol, { .stop = stop }).found)
            users.insert(before->file(use.location.file).path);
        for (const Symbol subtype : resolver.implementations(symbol)) {
            if (isInProject(*before, subtype))
                users.insert(before->file(subtype.file).path);
        }
    }
    for (const std::string& path : changes.changedPaths())
        users.erase(path);
    return { users.begin(), users.end() };
}

/// Each fault once, in the server's words.
void addServerFindings(std::vector<SourcedDiagnostic>& findings, const std::vector<SourcedDiagnostic>& fromServers)
{
    std::erase_if(findings, [&](const SourcedDiagnostic& own) {
        return std::ranges::any_of(fromServers, [&](const SourcedDiagnostic& theirs) {
            return theirs.severity <= own.severity && isSameFault(own, theirs);
        });
    });
    findings.insert(findings.end(), fromServers.begin(), fromServers.end());
}

/// The changed files that some server would judge; the others get a caveat.
Provider::TrialTexts textsForServers(const ChangeSet& changes, const Provider& provider, Verdict& verdict)
{
    Provider::TrialTexts texts;
    std::set<std::string> absent;
    for (const std::string& path : changes.changedPaths()) {
        const std::string language = provider.languageOf(path);
        if (language.empty())
            continue;
        const ServerStatus status = provider.status(language);
        if (status.state == ServerStatus::State::Missing || status.state == ServerStatus::State::Untrusted) {
            absent.insert("No " + status.displayName + " server checked types (" + status.server + " is "
                + std::string(serverStateName(status.state)) + "). " + status.detail);
            continue;
        }
        texts[path] = changes.entries().at(path).content.transform(
            [](const EditedText& content) { return std::string(content.after.text()); });
    }
    verdict.caveats.insert(verdict.caveats.end(), absent.begin(), absent.end());
    return texts;
}

void askServers(const SnapshotPtr& before, const ChangeSet& changes, const JudgeOptions& options, Verdict& verdict)
{
    const Provider::TrialTexts texts = textsForServers(changes, *options.provider, verdict);
    if (texts.empty())
        return;
    std::vector<std::string> dependents;
    if (!options.onlyChangedFiles)
        dependents = dependentPaths(before, changes, options.patience.stop);
    if (dependents.size() > mostServerDependents) {
        verdict.caveats.push_back(std::to_string(dependents.size()) + " files use what changed; the server saw "
            + std::to_string(mostServerDependents) + " of them.");
        dependents.resize(mostServerDependents);
    }
    TrialDiagnostics trial = options.provider->trial(texts, dependents, options.patience);
    for (const ServerDiagnostics* side : { &trial.before, &trial.after }) {
        for (const Degraded& degraded : side->degraded) {
            verdict.timedOut = verdict.timedOut || degraded.reason == Degradation::Timeout;
            if (!std::ranges::contains(verdict.caveats, degraded.detail))
                verdict.caveats.push_back(degraded.detail);
        }
    }
    // A file that was judged on one side only would seem to gain or lose all its findings.
    const auto isOneSided = [&](const SourcedDiagnostic& finding) {
        const std::string& path = finding.place.path;
        return finding.severity > Severity::Warning
            || (!trial.isApproximate
                && !(std::ranges::contains(trial.before.checked, path)
                    && std::ranges::contains(trial.after.checked, path)));
    };
    std::erase_if(trial.before.diagnostics, isOneSided);
    std::erase_if(trial.after.diagnostics, isOneSided);
    FindingDifference difference = compareFindings(changes, trial.before.diagnostics, trial.after.diagnostics);
    if (trial.isApproximate) {
        verdict.unconfirmed = std::move(difference.introduced);
        verdict.caveats.emplace_back("Language servers cannot see files that are not yet created, moved or deleted.");
        return;
    }
    addServerFindings(verdict.introduced, difference.introduced);
    addServerFindings(verdict.resolved, difference.resolved);
    verdict.isTypeChecked = verdict.caveats.empty() && !trial.after.checked.empty();
}

} // namespace

bool Verdict::introducesError() const
{
    return std::ranges::contains(introduced, Severity::Error, &SourcedDiagnostic::severity);
}

SnapshotPtr forkWithChanges(const SnapshotPtr& snapshot, const ChangeSet& changes)
{
    return forkWithTexts(snapshot, changes, [](const ChangeSet::Entry& entry) {
        return entry.content.transform([](const EditedText& content) { return content.after; });
    });
}

Verdict judgeChanges(const SnapshotPtr& snapshot, const ChangeSet& changes, const JudgeOptions& options)
{
    const SnapshotPtr before = forkWithTexts(
        snapshot, changes, [](const ChangeSet::Entry& entry) { return entry.stored.transform(decodeStored); });
    const SnapshotPtr after = forkWithChanges(before, changes);
    const std::set<std::string> paths = pathsToJudge(*before, *after, changes, options);
    KnownFindings unshared;
    KnownFindings ofTrial;
    const std::stop_token& stop = options.patience.stop;
    FindingDifference difference = compareFindings(changes,
        builtInFindings(before, paths, changes, options.known != nullptr ? *options.known : unshared, stop),
        builtInFindings(after, paths, changes, ofTrial, stop));
    Verdict verdict { .introduced = std::move(difference.introduced), .resolved = std::move(difference.resolved) };
    dropGapsBesideSyntaxErrors(verdict.introduced);
    dropGapsBesideSyntaxErrors(verdict.resolved);
    if (options.provider != nullptr)
        askServers(before, changes, options, verdict);
    for (std::vector<SourcedDiagnostic>* list : { &verdict.introduced, &verdict.resolved })
        std::ranges::stable_sort(*list, {}, &SourcedDiagnostic::place);
    return verdict;
}

} // namespace ontoscope
