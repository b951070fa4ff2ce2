#pragma once

#include "engine/files/Discovery.h"
#include "engine/workspace/FileStore.h"
#include "engine/workspace/IgnoredImports.h"
#include "engine/workspace/Workspace.h"

#include <chrono>

namespace ontoscope {

class Watcher;

/// One pass over the disk that brings a store up to date, on the calling thread and workers of its own.
class Scan {
public:
    /// What lasts from one scan to the next.
    struct Context {
        FileStore& store;
        const WorkspaceOptions& options;
        IgnoredImports& ignoredImports;
        Watcher* watcher; ///< May be null.
    };

    struct Request {
        std::vector<std::string> roots;
        /// Empty for the first index of the roots, which alone reports progress.
        std::vector<std::string> changedPaths;
        std::uint64_t generation = 0;
        std::stop_source stop;
    };

    Scan(const Context& context, Request request);

    void run();

private:
    using Clock = std::chrono::steady_clock;

    bool isFirstIndex() const { return m_request.changedPaths.empty(); }
    bool isStopped() const { return m_request.stop.stop_requested(); }
    bool rereadKnownFiles();
    void readRoots();
    Discovery walk();
    void watchNearestFolder(std::string_view path) const;
    void watchAbove(const std::string& root) const;
    void readManifests(const Discovery& found);
    void findLibraries(const Discovery& found);
    void readSources(const std::vector<std::string>& sources);
    void record(const std::string& path, const std::expected<DiskFile, SkipReason>& file);
    std::vector<std::string> wantedIgnoredFiles(const Snapshot& snapshot) const;
    void finish();
    bool changesAnything(const Snapshot& current) const;
    void publish(const FileStore::Preview& preview = {});
    void report(IndexProgress progress);

    FileStore& m_store;
    const WorkspaceOptions& m_options;
    IgnoredImports& m_ignoredImports;
    Watcher* m_watcher;
    Request m_request;
    Survey m_survey { .isComplete = false };
    DiskChanges m_changes;
    Clock::time_point m_started = Clock::now();
    Clock::time_point m_nextReport = m_started;
    Clock::time_point m_nextSnapshot = m_started + std::chrono::milliseconds(250);
    bool m_areLibrariesStale = false;
    std::size_t m_done = 0;
    std::size_t m_total = 0;
};

} // namespace ontoscope
