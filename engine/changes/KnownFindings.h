#pragma once

#include "engine/providers/Provided.h"

#include <mutex>
#include <unordered_map>

namespace ontoscope {

/// The engine's errors and warnings by file, kept from one snapshot to the next for the files that no change can have
/// affected. Any thread may call.
class KnownFindings {
public:
    /// In the order of the files. Once a stop is requested, the answer is cut short.
    std::vector<SourcedDiagnostic> of(
        const SnapshotPtr& snapshot, std::span<const FileId> files, const std::stop_token& stop = {});

private:
    using Findings = std::vector<SourcedDiagnostic>;

    void moveTo(const SnapshotPtr& snapshot);

    std::mutex m_mutex;
    SnapshotPtr m_snapshot = Snapshot::empty();
    std::unordered_map<FileId, Findings> m_byFile;
};

} // namespace ontoscope
