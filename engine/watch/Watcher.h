#pragma once

#include "engine/watch/FolderEvents.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <set>
#include <thread>

namespace ontoscope {

/// Tells when watched places have changed, once the changes pause. Where the system cannot report them, it asks for a
/// look at everything every few seconds instead. Any thread may call it.
class Watcher {
public:
    /// They are called one at a time, and must not call the watcher.
    struct Callbacks {
        std::function<void(std::vector<std::string> paths)> onChanged;
        std::function<void()> onAnythingMayHaveChanged;
        std::function<void(PollReason)> onPolling;
    };

    /// More places than `limit` count as the system's limit does.
    Watcher(Callbacks callbacks, std::size_t limit);
    ~Watcher();

    /// Call it before reading the place, so that no change falls between the two.
    void add(const std::string& path);
    /// Ends a walk that added every place that is still wanted. Polling keeps to a twentieth of one core.
    void endWalk(std::chrono::milliseconds duration);
    /// Reports every change made before this call, before it returns.
    void flush();

private:
    using Clock = std::chrono::steady_clock;

    void run(const std::stop_token& stop);
    void collect();
    void report();
    void startPolling(PollReason reason);

    Callbacks m_callbacks;
    std::size_t m_limit;
    std::mutex m_mutex;
    std::condition_variable_any m_sleep;
    std::shared_ptr<FolderEvents> m_events; ///< Null while polling.
    std::set<std::string> m_changed;
    bool m_areChangesIncomplete = false;
    std::optional<Clock::time_point> m_firstChange;
    Clock::time_point m_lastChange;
    std::chrono::milliseconds m_walkDuration {};
    std::jthread m_thread;
};

} // namespace ontoscope
