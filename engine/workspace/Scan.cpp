#include "engine/workspace/Scan.h"

#include "engine/workspace/Threads.h"
#include "ontology/rules/Paths.h"

#include <algorithm>
#include <atomic>
#include <set>

namespace ontoscope {
namespace {

constexpr std::chrono::milliseconds reportInterval(50);
/// Compilation databases and lock files outgrow any source file.
constexpr std::uint64_t largestManifest = 256U << 20U;
/// How many imports deep ignored files are followed.
constexpr int maximumGeneratedRounds = 8;

std::uint32_t sizeLimit(const Survey& survey, std::string_view path)
{
    const Configuration* configuration = survey.configurationFor(path);
    return configuration != nullptr ? configuration->maximumFileSize : Configuration().maximumFileSize;
}

bool isIgnored(const Survey& survey, std::string_view path)
{
    for (; !path.empty(); path = paths::folderOf(path)) {
        if (std::ranges::binary_search(survey.ignored, path, std::less<>()))
            return true;
    }
    return false;
}

/// Whether a change to a file that is no source can change what the roots hold.
bool bearsOnDiscovery(const Survey& survey, const std::string& path)
{
    if (path.contains("/.git/"))
        return path.ends_with("/index") || path.ends_with("/info/exclude") || path.ends_with("/config");
    const std::string_view name = paths::fileNameOf(path);
    if (isIgnored(survey, paths::folderOf(path)) && languagesFor(name).empty() && !isManifestName(name)
        && !isFolder(path))
        return false;
    return name == ".gitignore" || name == Configuration::fileName || isManifestName(name)
        || !languagesFor(name).empty() || isFolder(path) || !existsOnDisk(path);
}

bool importsTheSame(const FileFacts& left, const FileFacts& right)
{
    return std::ranges::equal(left.modules(), right.modules(),
        [&](ExprId inLeft, ExprId inRight) { return left.nameOf(inLeft) == right.nameOf(inRight); });
}

} // namespace

std::expected<DiskFile, SkipReason> loadFile(
    const FileStore& store, const Survey& survey, const std::string& path, Origin origin, bool trustsStamp)
{
    DiskFile known = store.onDisk(path);
    const FileStamp stamp = stampOf(path);
    const std::uint32_t limit = sizeLimit(survey, path);
    const auto chooser = store.chooser();
    const auto isKnownAs = [&](std::string_view text) {
        return known.source && known.source->origin == origin && known.source->language == chooser->choose(path, text);
    };
    if (trustsStamp && known.source && stamp == known.stamp && stamp.size <= limit
        && isKnownAs(known.source->text.text()))
        return known;

    auto utf8 = readText(path, limit);
    if (!utf8)
        return std::unexpected(utf8.error());
    SourceText text(std::move(*utf8));
    if (isKnownAs(text.text()) && known.source->text.text() == text.text())
        return DiskFile { known.source, stamp };
    const Language& language = *chooser->choose(path, text.text());
    return DiskFile { makeSourceFile(path, language, std::move(text), origin), stamp };
}

Scan::Scan(FileStore& store, const WorkspaceOptions& options, Request request)
    : m_store(store)
    , m_options(options)
    , m_request(std::move(request))
{
    std::ranges::sort(m_request.changedPaths);
}

void Scan::run()
{
    if (!isStopped() && (isFirstIndex() || !rereadKnownFiles()))
        readRoots();
    using enum IndexProgress::Phase;
    if (isFirstIndex() && m_options.onProgress)
        m_options.onProgress({ m_survey.isComplete ? Finished : Cancelled, m_done, m_total });
}

/// The usual refresh, which needs no walk. False if the change may reach further than the files themselves.
bool Scan::rereadKnownFiles()
{
    constexpr std::size_t mostFilesForOneThread = 16;
    if (m_request.changedPaths.size() > mostFilesForOneThread)
        return false;
    const SnapshotPtr snapshot = m_store.snapshot();
    DiskChanges changes;
    for (const std::string& path : m_request.changedPaths) {
        const DiskFile known = m_store.onDisk(path);
        if (!known.source || isManifestName(paths::fileNameOf(path))) {
            if (bearsOnDiscovery(snapshot->survey(), path))
                return false;
            continue;
        }
        const auto file = loadFile(m_store, snapshot->survey(), path, known.source->origin, false);
        if (!file || !importsTheSame(file->source->facts, known.source->facts))
            return false;
        if (file->source != known.source)
            changes.files.push_back(*file);
    }
    m_changes = std::move(changes);
    if (!m_changes.files.empty())
        publish();
    return true;
}

void Scan::readRoots()
{
    const Discovery found = discover(m_request.roots, m_request.stop.get_token(),
        [this](std::size_t count) { report({ IndexProgress::Phase::Discovering, count, 0 }); });
    m_survey = { false, found.skipped, found.configurations, found.ignored };
    if (isStopped())
        return;
    m_store.setChooser(LanguageChooser(found.sources));
    for (std::string& path : m_store.pathsOnDisk()) {
        if (!std::ranges::binary_search(found.sources, path))
            m_changes.rest.removedFiles.push_back(std::move(path));
    }
    m_changes.rest.sourceRoots = m_survey.sourceRoots();
    readManifests(found);
    readSources(found.sources);
    finish();
}

void Scan::readManifests(const Discovery& found)
{
    const SnapshotPtr snapshot = m_store.snapshot();
    auto& changes = m_changes.rest.manifests;
    for (const auto& [path, text] : snapshot->manifests())
        changes.emplace(path, std::nullopt);
    for (const std::string& path : found.manifests) {
        if (auto text = readText(path, largestManifest))
            changes[path] = std::string(SourceText(std::move(*text)).text());
        else
            m_survey.skipped.push_back({ path, text.error() });
    }
}

void Scan::readSources(const std::vector<std::string>& sources)
{
    m_total = sources.size();
    const Survey limits { .configurations = m_survey.configurations };
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    runOnWorkers(m_options.jobs, [&] {
        for (std::size_t index = next++; index < sources.size() && !isStopped(); index = next++) {
            const std::string& path = sources[index];
            const bool isNamed = std::ranges::binary_search(m_request.changedPaths, path);
            const auto file = loadFile(m_store, limits, path, Origin::Project, !isNamed);

            const std::scoped_lock lock(mutex);
            record(path, file);
            report({ IndexProgress::Phase::Reading, ++m_done, m_total });
            if (m_options.intermediateSnapshots && isFirstIndex() && Clock::now() >= m_nextSnapshot) {
                publish();
                m_nextSnapshot = Clock::now() + (Clock::now() - m_started);
            }
        }
    });
}

void Scan::record(const std::string& path, const std::expected<DiskFile, SkipReason>& file)
{
    const DiskFile known = m_store.onDisk(path);
    if (!file) {
        m_survey.skipped.push_back({ path, file.error() });
        m_changes.rest.removedFiles.push_back(path);
    } else if (file->source != known.source || file->stamp != known.stamp) {
        m_changes.files.push_back(*file);
    }
}

/// The ignored files that imports lead to, and that the snapshot lacks.
std::vector<std::string> Scan::wantedIgnoredFiles(const Snapshot& snapshot) const
{
    std::set<std::string> wanted;
    for (const FileId id : snapshot.files()) {
        const SourceFile& file = snapshot.file(id);
        if (file.origin == Origin::Stub || isStopped())
            continue;
        for (const ExprId specifier : file.facts.modules()) {
            const ModuleMap& modules = snapshot.moduleMap(*file.language);
            if (modules.findModule({ id, specifier }).kind == ModuleTarget::Kind::Found)
                continue;
            for (std::string& path : modules.probablePaths({ id, specifier })) {
                if (isIgnored(m_survey, path) && snapshot.findFile(path) == FileId::None && !languagesFor(path).empty()
                    && existsOnDisk(path))
                    wanted.insert(std::move(path));
            }
        }
    }
    return { wanted.begin(), wanted.end() };
}

void Scan::finish()
{
    std::set<std::string> tried;
    for (int round = 0;; ++round) {
        std::ranges::sort(m_survey.skipped);
        m_survey.skipped.erase(std::ranges::unique(m_survey.skipped).begin(), m_survey.skipped.end());
        m_survey.isComplete = !isStopped();
        m_changes.rest.survey = m_survey;
        const FileStore::Preview preview = m_store.preview(m_changes);
        std::vector<std::string> wanted;
        if (!m_survey.ignored.empty() && round < maximumGeneratedRounds)
            wanted = wantedIgnoredFiles(*preview.result);
        std::erase_if(wanted, [&](const std::string& path) { return !tried.insert(path).second; });
        if (wanted.empty() && m_survey.isComplete == !isStopped()) {
            if (isFirstIndex() || differsFrom(*m_store.snapshot(), *preview.result))
                publish(preview);
            return;
        }
        for (const std::string& path : wanted) {
            std::erase(m_changes.rest.removedFiles, path);
            const bool isNamed = std::ranges::binary_search(m_request.changedPaths, path);
            record(path, loadFile(m_store, m_survey, path, Origin::Generated, !isNamed));
        }
    }
}

/// A refresh that finds nothing new publishes nothing, so that clients keep what they have worked out.
bool Scan::differsFrom(const Snapshot& current, const Snapshot& next) const
{
    const auto mayChangeSettings
        = [](const std::string& path) { return path.ends_with(Configuration::fileName) || isFolder(path); };
    const Survey& before = current.survey();
    const auto isStored = [this](const std::string& path) { return m_store.onDisk(path).source != nullptr; };
    return !m_changes.files.empty() || std::ranges::any_of(m_changes.rest.removedFiles, isStored)
        || current.manifests() != next.manifests() || before.isComplete != m_survey.isComplete
        || before.skipped != m_survey.skipped || before.ignored != m_survey.ignored
        || std::ranges::any_of(m_request.changedPaths, mayChangeSettings);
}

void Scan::publish(const FileStore::Preview& preview)
{
    const SnapshotPtr snapshot = m_store.commit(std::exchange(m_changes, {}), m_request.generation, preview);
    if (snapshot && m_options.onSnapshot)
        m_options.onSnapshot(snapshot);
}

void Scan::report(IndexProgress progress)
{
    if (!isFirstIndex() || !m_options.onProgress || Clock::now() < m_nextReport)
        return;
    m_nextReport = Clock::now() + reportInterval;
    m_options.onProgress(progress);
}

} // namespace ontoscope
