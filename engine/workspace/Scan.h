#pragma once

#include "engine/files/Discovery.h"
#include "engine/workspace/FileStore.h"
#include "engine/workspace/Workspace.h"

#include <chrono>

namespace ontoscope {

/// Reads a file. What is stored is used again, unparsed, if its text and language are the same; with `trustsStamp`,
/// an unchanged stamp stands for an unchanged text.
std::expected<DiskFile, SkipReason> loadFile(
    const FileStore& store, const Survey& survey, const std::string& path, Origin origin, bool trustsStamp);

/// One pass over the disk that brings a store up to date, on the calling thread and workers of its own.
class Scan {
public:
    struct Request {
        std::vector<std::string> roots;
        /// Empty for the first index of the roots, which alone reports progress.
        std::vector<std::string> changedPaths;
        std::uint64_t generation = 0;
        std::stop_source stop;
    };

    Scan(FileStore& store, const WorkspaceOptions& options, Request request);

    void run();

private:
    using Clock = std::chrono::steady_clock;

    bool isFirstIndex() const { return m_request.changedPaths.empty(); }
    bool isStopped() const { return m_request.stop.stop_requested(); }
    bool rereadKnownFiles();
    void readRoots();
    void readManifests(const Discovery& found);
    void readSources(const std::vector<std::string>& sources);
    void record(const std::string& path, const std::expected<DiskFile, SkipReason>& file);
    std::vector<std::string> wantedIgnoredFiles(const Snapshot& snapshot) const;
    void finish();
    bool differsFrom(const Snapshot& current, const Snapshot& next) const;
    void publish(const FileStore::Preview& preview = {});
    void report(IndexProgress progress);

    FileStore& m_store;
    const WorkspaceOptions& m_options;
    Request m_request;
    Survey m_survey { .isComplete = false };
    DiskChanges m_changes;
    Clock::time_point m_started = Clock::now();
    Clock::time_point m_nextReport = m_started;
    Clock::time_point m_nextSnapshot = m_started + std::chrono::milliseconds(250);
    std::size_t m_done = 0;
    std::size_t m_total = 0;
};

} // namespace ontoscope
