#pragma once

#include "engine/watch/PollReason.h"

#include <chrono>
#include <expected>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ontoscope {

/// The system's reports of changes in folders. Qt's own watcher will not do: it misses writes in place, and cannot be
/// asked for what has happened up to now. Only wait() and wake() may run beside other calls.
class FolderEvents {
public:
    struct Changes {
        std::vector<std::string> paths;
        bool areIncomplete = false; ///< Some were lost, or a watched place itself went away.
    };

    static std::expected<std::unique_ptr<FolderEvents>, PollReason> create();
    virtual ~FolderEvents() = default;

    /// A folder's own entries, or one file. A place that is missing or unreadable is no failure.
    virtual std::expected<void, PollReason> add(const std::string& path) = 0;
    /// Drops the places that were not added again since the last call.
    virtual void dropStale() = 0;
    virtual std::size_t count() const = 0;
    /// All changes made before this call that no earlier one gave.
    virtual Changes take() = 0;

    /// Until there may be changes, wake() is called, or the time is up.
    virtual void wait(std::optional<std::chrono::milliseconds> timeout) = 0;
    virtual void wake() = 0;
};

} // namespace ontoscope
