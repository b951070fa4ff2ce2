#pragma once

#include "lsp/rpc/Message.h"

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <stop_token>

namespace ontoscope::mcp {

using rpc::Json;
/// Any thread may call one.
using Send = std::function<void(rpc::Message)>;

enum class LogLevel : std::uint8_t { Debug, Info, Notice, Warning, Error, Critical, Alert, Emergency };
inline constexpr std::array<std::string_view, 8> logLevelNames
    = { "debug", "info", "notice", "warning", "error", "critical", "alert", "emergency" };

std::optional<LogLevel> logLevelNamed(std::string_view name);
rpc::Notification logMessage(LogLevel level, Json data);

/// Where notifications go that belong to no request: a session, or one `subscriptions/listen`. Any thread may call.
class Listener {
public:
    /// `subscriptionId` is null for a session.
    explicit Listener(Json subscriptionId = {});

    /// An empty one drops what would be sent.
    void setSend(Send send);
    void notify(const std::string& method, Json params);

    /// With none, no log message is sent.
    void setLevel(std::optional<LogLevel> level);
    std::optional<LogLevel> level() const;

    /// `text` is the resource as it is now.
    void subscribe(const std::string& uri, const std::string& text);
    void unsubscribe(const std::string& uri);
    std::vector<std::string> subscriptions() const;
    /// Notifies, if the resource is subscribed to and was last seen with another text.
    void offer(const std::string& uri, const std::string& text);

private:
    Json m_subscriptionId;
    mutable std::mutex m_mutex;
    Send m_send;
    std::optional<LogLevel> m_level;
    std::map<std::string, std::size_t> m_digests; ///< By URI.
};

using ListenerPtr = std::shared_ptr<Listener>;

/// Any thread may call.
class Listeners {
public:
    /// It is kept until a stop is requested.
    void add(ListenerPtr listener, std::stop_token until);
    std::vector<ListenerPtr> all();
    void log(LogLevel level, const Json& data);

private:
    std::mutex m_mutex;
    std::vector<std::pair<ListenerPtr, std::stop_token>> m_listeners;
};

} // namespace ontoscope::mcp
