#include "mcp/state/Listeners.h"

#include <algorithm>
#include <utility>

namespace ontoscope::mcp {

std::optional<LogLevel> logLevelNamed(std::string_view name)
{
    const auto index = std::ranges::find(logLevelNames, name) - logLevelNames.begin();
    return index < std::ssize(logLevelNames) ? std::optional(static_cast<LogLevel>(index)) : std::nullopt;
}

rpc::Notification logMessage(LogLevel level, Json data)
{
    return { "notifications/message",
        { { "level", logLevelNames.at(std::to_underlying(level)) }, { "logger", "ontoscope" },
            { "data", std::move(data) } } };
}

Listener::Listener(Json subscriptionId)
    : m_subscriptionId(std::move(subscriptionId))
{
}

void Listener::setSend(Send send)
{
    const std::scoped_lock lock(m_mutex);
    m_send = std::move(send);
}

void Listener::notify(const std::string& method, Json params)
{
    if (!m_subscriptionId.is_null())
        params["_meta"]["io.modelcontextprotocol/subscriptionId"] = m_subscriptionId;
    std::unique_lock lock(m_mutex);
    const Send send = m_send;
    lock.unlock();
    if (send)
        send(rpc::Notification { method, std::move(params) });
}

void Listener::setLevel(std::optional<LogLevel> level)
{
    const std::scoped_lock lock(m_mutex);
    m_level = level;
}

std::optional<LogLevel> Listener::level() const
{
    const std::scoped_lock lock(m_mutex);
    return m_level;
}

void Listener::subscribe(const std::string& uri, const std::string& text)
{
    const std::scoped_lock lock(m_mutex);
    m_digests[uri] = std::hash<std::string>()(text);
}

void Listener::unsubscribe(const std::string& uri)
{
    const std::scoped_lock lock(m_mutex);
    m_digests.erase(uri);
}

std::vector<std::string> Listener::subscriptions() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<std::string> uris;
    for (const auto& [uri, digest] : m_digests)
        uris.push_back(uri);
    return uris;
}

void Listener::offer(const std::string& uri, const std::string& text)
{
    const std::size_t digest = std::hash<std::string>()(text);
    std::unique_lock lock(m_mutex);
    const auto known = m_digests.find(uri);
    if (known == m_digests.end() || std::exchange(known->second, digest) == digest)
        return;
    lock.unlock();
    notify("notifications/resources/updated", { { "uri", uri } });
}

void Listeners::add(ListenerPtr listener, std::stop_token until)
{
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_listeners, [](const auto& entry) { return entry.second.stop_requested(); });
    m_listeners.emplace_back(std::move(listener), std::move(until));
}

std::vector<ListenerPtr> Listeners::all()
{
    const std::scoped_lock lock(m_mutex);
    std::vector<ListenerPtr> live;
    for (const auto& [listener, until] : m_listeners) {
        if (!until.stop_requested())
            live.push_back(listener);
    }
    return live;
}

void Listeners::log(LogLevel level, const Json& data)
{
    const rpc::Notification message = logMessage(level, data);
    for (const ListenerPtr& listener : all()) {
        if (const std::optional<LogLevel> lowest = listener->level(); lowest && level >= *lowest)
            listener->notify(message.method, message.params);
    }
}

} // namespace ontoscope::mcp
