#include "mcp/transport/Outbox.h"

#include <utility>

namespace ontoscope::mcp {

void Outbox::push(std::string message, bool isLast)
{
    const std::scoped_lock lock(m_mutex);
    if (m_isClosed)
        return;
    if (m_messages.size() == capacity)
        m_messages.pop_front();
    if (!message.empty())
        m_messages.push_back(std::move(message));
    m_isClosed = isLast;
    m_pushed.notify_all();
}

void Outbox::awaitMessage(std::unique_lock<std::mutex>& lock)
{
    m_pushed.wait_for(lock, std::chrono::seconds(1), [this] { return m_isClosed || !m_messages.empty(); });
}

std::optional<std::string> Outbox::takeOnlyMessage()
{
    std::unique_lock lock(m_mutex);
    awaitMessage(lock);
    if (!m_isClosed || m_messages.size() > 1)
        return std::nullopt;
    return m_messages.empty() ? std::string() : std::move(m_messages.front());
}

std::optional<std::string> Outbox::takeEvents()
{
    std::unique_lock lock(m_mutex);
    awaitMessage(lock);
    if (m_messages.empty())
        return m_isClosed ? std::nullopt : std::optional<std::string>(":\n\n");
    std::string events;
    for (const std::string& message : std::exchange(m_messages, {}))
        events += "event: message\ndata: " + message + "\n\n";
    return events;
}

} // namespace ontoscope::mcp
