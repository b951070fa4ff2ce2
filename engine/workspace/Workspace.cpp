#include "engine/workspace/Workspace.h"

#include "engine/cache/Cache.h"
#include "engine/libraries/Libraries.h"
#include "engine/watch/Watcher.h"
#include "engine/workspace/FileLoader.h"
#include "engine/workspace/Scan.h"
#include "engine/workspace/Threads.h"
#include "ontology/rules/Paths.h"

#include <QThread>

#include <algorithm>
#include <condition_variable>
#include <deque>

namespace ontoscope {
namespace {

/// Libraries are not watched, and agents reconcile before every call.
constexpr std::chrono::seconds libraryCheckInterval(1);

std::atomic<bool>& librariesDisabled()
{
    static std::atomic<bool> isDisabled = false;
    return isDisabled;
}

/// Above a root, git's files can change what is ignored in it.
bool bearsOnRoots(std::string_view path, const std::vector<std::string>& roots)
{
    const std::string_view governed
        = path.ends_with("/.gitignore") ? paths::folderOf(path) : path.substr(0, path.rfind("/.git/"));
    return std::ranges::any_of(
        roots, [&](const std::string& root) { return paths::isInside(path, root) || paths::isInside(root, governed); });
}

} // namespace

/// The scans that are waiting, and the thread that runs them in order.
class Workspace::State {
public:
    explicit State(WorkspaceOptions options)
        : m_options(std::move(options))
        , m_thread(QThread::create([this] { runScans(); }))
    {
        if (m_options.watch) {
            m_watcher.emplace(
                Watcher::Callbacks { [this](std::vector<std::string> paths) { refresh(std::move(paths)); },
                    [this] { refresh(roots()); }, m_options.onPolling ? m_options.onPolling : [](PollReason) { } },
                m_options.watchLimit);
        }
        m_thread->setStackSize(analysisStackSize);
        m_thread->start();
    }

    ~State()
    {
        m_closing.request_stop();
        cancel();
        m_thread->wait();
        m_watcher.reset();
    }

    void open(std::vector<std::string> roots, std::vector<std::string> folders)
    {
        cancel();
        const std::scoped_lock lock(m_mutex);
        m_roots = std::move(roots);
        m_generation = store.changeRoots(std::move(folders));
        m_scans.push_back({ .roots = m_roots, .generation = m_generation });
        m_changed.notify_all();
    }

    void refresh(std::vector<std::string> paths)
    {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(paths, [this](const std::string& path) { return !bearsOnRoots(path, m_roots); });
        if (paths.empty())
            return;
        const bool canJoinLast
            = m_scans.size() > 1 && !m_scans.back().changedPaths.empty() && !m_scans.back().stop.stop_requested();
        if (!canJoinLast)
            m_scans.push_back({ .roots = m_roots, .generation = m_generation });
        auto& changed = m_scans.back().changedPaths;
        changed.insert(changed.end(), paths.begin(), paths.end());
        m_changed.notify_all();
    }

    void lookForChanges()
    {
        if (m_watcher)
            m_watcher->flush();
        if (!m_watcher || haveLibrariesChanged())
            refresh(roots());
    }

    void cancel()
    {
        const std::scoped_lock lock(m_mutex);
        for (Scan::Request& scan : m_scans)
            scan.stop.request_stop();
    }

    std::vector<std::string> roots() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_roots;
    }

    bool isIndexing() const
    {
        const std::scoped_lock lock(m_mutex);
        return !m_scans.empty();
    }

    void wait(const std::stop_token& stop) const
    {
        std::unique_lock lock(m_mutex);
        const std::uint64_t wanted = m_endedScans + m_scans.size();
        m_changed.wait(lock, stop, [&] { return m_endedScans >= wanted; });
    }

    FileStore store;

private:
    bool haveLibrariesChanged()
    {
        const auto now = std::chrono::steady_clock::now();
        if (now < m_nextLibraryCheck.load())
            return false;
        m_nextLibraryCheck = now + libraryCheckInterval;
        const SnapshotPtr snapshot = store.snapshot();
        return snapshot->libraries() != nullptr && snapshot->libraries()->isStale();
    }

    void runScans()
    {
        if (m_options.useCache && !m_options.cache)
            m_options.cache = Cache::ofUser().value_or(nullptr);
        IgnoredImports ignoredImports;
        std::unique_lock lock(m_mutex);
        while (m_changed.wait(lock, m_closing.get_token(), [this] { return !m_scans.empty(); })) {
            Scan::Request request = m_scans.front();
            lock.unlock();
            Scan({ store, m_options, ignoredImports, m_watcher ? &*m_watcher : nullptr }, std::move(request)).run();
            lock.lock();
            m_scans.pop_front();
            ++m_endedScans;
            m_changed.notify_all();
        }
    }

    WorkspaceOptions m_options;
    mutable std::mutex m_mutex;
    mutable std::condition_variable_any m_changed;
    std::vector<std::string> m_roots;
    std::uint64_t m_generation = 0;
    std::deque<Scan::Request> m_scans; ///< The first is running.
    std::uint64_t m_endedScans = 0;
    std::atomic<std::chrono::steady_clock::time_point> m_nextLibraryCheck;
    std::stop_source m_closing;
    std::optional<Watcher> m_watcher;
    std::unique_ptr<QThread> m_thread;
};

Workspace::Workspace(WorkspaceOptions options)
    : m_state(std::make_unique<State>(std::move(options)))
{
}

Workspace::~Workspace() = default;

void Workspace::open(std::vector<std::string> roots)
{
    std::vector<std::string> folders;
    for (std::string& root : roots) {
        root = absolutePath(root);
        std::string folder(isFolder(root) || !existsOnDisk(root) ? root : paths::folderOf(root));
        if (!std::ranges::contains(folders, folder))
            folders.push_back(std::move(folder));
    }
    m_state->open(std::move(roots), std::move(folders));
}

std::vector<std::string> Workspace::roots() const
{
    return m_state->roots();
}

void Workspace::refresh(std::vector<std::string> paths)
{
    m_state->refresh(std::move(paths));
}

void Workspace::cancel()
{
    m_state->cancel();
}

SnapshotPtr Workspace::snapshot() const
{
    return m_state->store.snapshot();
}

SnapshotPtr Workspace::snapshotWithLastGood(const std::string& path) const
{
    return m_state->store.snapshotWithLastGood(path);
}

bool Workspace::isIndexing() const
{
    return m_state->isIndexing();
}

SnapshotPtr Workspace::waitUntilIndexed(const std::stop_token& stop) const
{
    m_state->wait(stop);
    return snapshot();
}

SnapshotPtr Workspace::reconcile(const std::stop_token& stop)
{
    m_state->lookForChanges();
    return waitUntilIndexed(stop);
}

SnapshotPtr Workspace::setOverlay(const std::string& path, std::string text, const Language* language)
{
    FileStore& store = m_state->store;
    SourceText source(std::move(text));
    SnapshotPtr current = snapshot();
    const FileId id = current->findShownFile(path);
    SourceFilePtr file = current->sharedFile(id);
    if (isLibraryFile(id) && file->text.text() == source.text())
        return current;
    if (const Language* byName = isLibraryFile(id) ? file->language : store.chooser()->choose(path, source.text()))
        language = byName;
    if (language == nullptr || language->grammar() == nullptr)
        return current;

    const Origin origin = isLibraryFile(id) || language->isData ? Origin::Unlisted : file->origin;
    if (file->language != language || file->text.text() != source.text())
        file = makeSourceFile(path, *language, std::move(source), origin);
    return store.setOverlay(file);
}

SnapshotPtr Workspace::clearOverlay(const std::string& path)
{
    FileStore& store = m_state->store;
    DiskFile current;
    if (const DiskFile known = store.onDisk(path); known.source)
        current = FileLoader(store, nullptr, snapshot()->survey().configurations)
                      .load(path, known.source->origin, false)
                      .value_or(DiskFile());
    SnapshotPtr cleared = store.clearOverlay(path, current);
    // It may have been saved for the first time, or be due on the list of skipped files.
    if (!current.source && existsOnDisk(path))
        refresh({ path });
    return cleared;
}

void disableLibraries()
{
    librariesDisabled() = true;
}

bool areLibrariesDisabled()
{
    return librariesDisabled();
}

SnapshotPtr indexRoots(std::vector<std::string> roots, WorkspaceOptions options)
{
    Workspace workspace(std::move(options));
    workspace.open(std::move(roots));
    return workspace.waitUntilIndexed();
}

} // namespace ontoscope
