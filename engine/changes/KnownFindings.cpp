#include "engine/changes/KnownFindings.h"

#include "engine/invalidation/Invalidation.h"
#include "engine/providers/Merging.h"

#include <algorithm>

namespace ontoscope {

void KnownFindings::moveTo(const SnapshotPtr& snapshot)
{
    if (snapshot != m_snapshot && !m_byFile.empty()) {
        const Invalidation invalidation(*m_snapshot, *snapshot);
        std::erase_if(m_byFile, [&](const auto& known) { return invalidation.isAffected(known.first); });
    }
    m_snapshot = snapshot;
}

std::vector<SourcedDiagnostic> KnownFindings::of(
    const SnapshotPtr& snapshot, std::span<const FileId> files, const std::stop_token& stop)
{
    const std::scoped_lock lock(m_mutex);
    moveTo(snapshot);
    std::vector<FileId> unknown;
    std::ranges::copy_if(files, std::back_inserter(unknown), [this](FileId file) { return !m_byFile.contains(file); });
    std::vector<Findings> found(unknown.size());
    if (!unknown.empty()) {
        forEachFile(snapshot, unknown, { .stop = stop }, [&](Resolver& resolver, std::size_t index) {
            for (const Diagnostic& diagnostic : fileDiagnostics(resolver, unknown[index])) {
                if (diagnostic.severity <= Severity::Warning)
                    found[index].push_back(sourcedDiagnostic(*snapshot, diagnostic));
            }
        });
    }
    if (stop.stop_requested())
        return {};
    for (std::size_t index = 0; index < unknown.size(); ++index)
        m_byFile[unknown[index]] = std::move(found[index]);
    Findings all;
    for (const FileId file : files)
        std::ranges::copy(m_byFile.at(file), std::back_inserter(all));
    return all;
}

} // namespace ontoscope
