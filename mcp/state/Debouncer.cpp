#include "mcp/state/Debouncer.h"

#include <algorithm>

namespace ontoscope::mcp {

void Debouncer::raise(Channel channel)
{
    const std::chrono::seconds delay(channel == Channel::Diagnostics ? 2 : channel == Channel::Stale ? 3 : 0);
    const std::scoped_lock lock(m_mutex);
    m_due.emplace(channel, std::chrono::steady_clock::now() + delay);
    m_raised.notify_all();
}

std::optional<Channel> Debouncer::next(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    while (m_raised.wait(lock, stop, [this] { return !m_due.empty(); }) && !stop.stop_requested()) {
        const auto [channel, due] = *std::ranges::min_element(m_due, {}, [](const auto& each) { return each.second; });
        const std::size_t waiting = m_due.size();
        if (m_raised.wait_until(lock, stop, due, [&] { return m_due.size() != waiting; }) || stop.stop_requested())
            continue;
        m_due.erase(channel);
        return channel;
    }
    return std::nullopt;
}

} // namespace ontoscope::mcp
