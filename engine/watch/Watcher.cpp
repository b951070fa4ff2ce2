#include "engine/watch/Watcher.h"

#include <algorithm>
#include <utility>

namespace ontoscope {
namespace {

/// Long enough for the steps of one save, and too short to notice.
constexpr std::chrono::milliseconds quietPeriod(40);
/// Changes that never pause are still reported this often.
constexpr std::chrono::milliseconds longestDelay(1000);
constexpr std::chrono::milliseconds shortestPollInterval(2000);
constexpr int pollIntervalInWalks = 20;

} // namespace

Watcher::Watcher(Callbacks callbacks, std::size_t limit)
    : m_callbacks(std::move(callbacks))
    , m_limit(limit)
{
    if (auto events = FolderEvents::create())
        m_events = std::move(*events);
    else
        m_callbacks.onPolling(events.error());
    m_thread = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

Watcher::~Watcher()
{
    const std::scoped_lock lock(m_mutex);
    m_thread.request_stop();
    if (m_events)
        m_events->wake();
}

void Watcher::add(const std::string& path)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_events)
        return;
    if (const auto added = m_events->add(path); !added)
        startPolling(added.error());
    else if (m_events->count() > m_limit)
        startPolling(PollReason::WatchLimit);
}

/// Gives all watches back, since other programs of the user need some too.
void Watcher::startPolling(PollReason reason)
{
    std::exchange(m_events, nullptr)->wake();
    m_callbacks.onPolling(reason);
}

void Watcher::endWalk(std::chrono::milliseconds duration)
{
    const std::scoped_lock lock(m_mutex);
    m_walkDuration = duration;
    if (m_events)
        m_events->dropStale();
}

void Watcher::flush()
{
    const std::scoped_lock lock(m_mutex);
    collect();
    report();
}

void Watcher::run(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    const auto dueTime = [this] { return std::min(m_lastChange + quietPeriod, *m_firstChange + longestDelay); };
    while (!stop.stop_requested()) {
        if (const std::shared_ptr<FolderEvents> events = m_events) {
            std::optional<std::chrono::milliseconds> timeout;
            if (m_firstChange)
                timeout = std::chrono::ceil<std::chrono::milliseconds>(
                    std::max(dueTime() - Clock::now(), Clock::duration()));
            lock.unlock();
            events->wait(timeout);
            lock.lock();
        } else {
            const auto interval = std::max(shortestPollInterval, m_walkDuration * pollIntervalInWalks);
            m_sleep.wait_for(lock, stop, interval, [] { return false; });
        }
        collect();
        if (!stop.stop_requested() && (!m_events || (m_firstChange && dueTime() <= Clock::now())))
            report();
    }
}

void Watcher::collect()
{
    FolderEvents::Changes changes = m_events ? m_events->take() : FolderEvents::Changes { .areIncomplete = true };
    if (changes.paths.empty() && !changes.areIncomplete)
        return;
    m_changed.insert(std::move_iterator(changes.paths.begin()), std::move_iterator(changes.paths.end()));
    m_areChangesIncomplete |= changes.areIncomplete;
    m_lastChange = Clock::now();
    m_firstChange = m_firstChange.value_or(m_lastChange);
}

void Watcher::report()
{
    if (!m_changed.empty())
        m_callbacks.onChanged({ m_changed.begin(), m_changed.end() });
    if (std::exchange(m_areChangesIncomplete, false))
        m_callbacks.onAnythingMayHaveChanged();
    m_changed.clear();
    m_firstChange.reset();
}

} // namespace ontoscope
