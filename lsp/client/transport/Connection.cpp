#include "lsp/client/transport/Connection.h"

namespace ontoscope::lsp::client {
namespace {

bool asksToRepeat(const rpc::Error& error)
{
    using enum rpc::ErrorCode;
    return error.code == ContentModified || error.code == RequestCancelled
        || (error.code == ServerCancelled && rpc::lookUp(error.data, "/retriggerRequest") != false);
}

} // namespace

Connection::Connection(Endpoint endpoint, unsigned lanes, Handlers handlers)
    : m_lanes(std::max(lanes, 1U))
    , m_handlers(std::move(handlers))
    , m_link(std::move(endpoint),
          { [this](rpc::Message message) { receive(std::move(message)); },
              [this](const std::string& reason) { end(reason); } })
{
}

void Connection::notify(std::string method, Json params)
{
    m_link.send(rpc::Notification { std::move(method), std::move(params) });
}

void Connection::reply(Json id, rpc::Result result)
{
    m_link.send(rpc::Response { std::move(id), std::move(result) });
}

void Connection::requestThen(std::string method, Json params, std::function<void(rpc::Result)> handler)
{
    const std::scoped_lock lock(m_mutex);
    const Json id = ++m_lastId;
    m_continuations.emplace(id, std::move(handler));
    m_link.send(rpc::Request { id, std::move(method), std::move(params) });
}

Outcome<Json> Connection::call(
    const std::string& method, const Json& params, const Deadline& deadline, const EditHandler& onEdit)
{
    for (std::chrono::milliseconds pause(20);; pause = std::min(2 * pause, std::chrono::milliseconds(500))) {
        Outcome<rpc::Result> answer = callOnce(method, params, deadline, onEdit);
        if (!answer)
            return std::unexpected(answer.error());
        if (*answer)
            return std::move(**answer);
        const rpc::Error& error = answer->error();
        if (error.code == rpc::ErrorCode::MethodNotFound)
            return lapse(Degradation::UnsupportedCapability, "does not know " + method);
        // A command may have had its effect already.
        if (!asksToRepeat(error) || method == "workspace/executeCommand")
            return lapse(Degradation::NoSignal, "refused " + method + ": " + error.message);
        std::unique_lock lock(m_mutex);
        deadline.wait(m_changed, lock, [this] { return m_endReason.has_value(); }, Clock::now() + pause);
    }
}

Outcome<rpc::Result> Connection::callOnce(
    const std::string& method, const Json& params, const Deadline& deadline, const EditHandler& onEdit)
{
    const auto tooLate = lapse(Degradation::Timeout, "did not answer " + method + " in time");
    std::unique_lock lock(m_mutex);
    deadline.wait(m_changed, lock, [this] { return m_endReason || m_pending.size() < m_lanes; });
    if (m_endReason)
        return lapse(Degradation::SessionUnavailable, *m_endReason);
    if (deadline.hasPassed())
        return tooLate;

    const Json id = ++m_lastId;
    Pending& pending = m_pending[id];
    pending.takesEdits = static_cast<bool>(onEdit);
    m_link.send(rpc::Request { id, method, params });
    while (deadline.wait(m_changed, lock, [&] { return pending.result || m_endReason || !pending.edits.empty(); })
        && !pending.edits.empty()) {
        const rpc::Request edit = std::move(pending.edits.front());
        pending.edits.pop_front();
        lock.unlock();
        reply(edit.id, Json { { "applied", onEdit(edit.params) } });
        lock.lock();
    }

    std::optional<rpc::Result> result = std::move(pending.result);
    m_pending.erase(id);
    m_changed.notify_all();
    if (result)
        return std::move(*result);
    if (m_endReason)
        return lapse(Degradation::SessionUnavailable, *m_endReason);
    notify("$/cancelRequest", { { "id", id } });
    return tooLate;
}

void Connection::receive(rpc::Message message)
{
    if (const auto* notification = std::get_if<rpc::Notification>(&message))
        m_handlers.onNotification(*notification);
    else if (auto* response = std::get_if<rpc::Response>(&message))
        receiveResponse(std::move(*response));
    else if (!handToCaller(std::get<rpc::Request>(message)))
        m_handlers.onRequest(std::get<rpc::Request>(message));
}

void Connection::receiveResponse(rpc::Response response)
{
    // Some servers echo a number as a string.
    if (response.id.is_string())
        response.id = std::strtoll(response.id.get_ref<const std::string&>().c_str(), nullptr, 10);
    std::unique_lock lock(m_mutex);
    if (const auto pending = m_pending.find(response.id); pending != m_pending.end() && !pending->second.result) {
        pending->second.result = std::move(response.result);
        m_changed.notify_all();
    } else if (const auto continuation = m_continuations.extract(response.id)) {
        lock.unlock();
        continuation.mapped()(std::move(response.result));
    }
}

bool Connection::handToCaller(const rpc::Request& request)
{
    const std::scoped_lock lock(m_mutex);
    for (auto& [id, pending] : m_pending) {
        if (pending.takesEdits && request.method == "workspace/applyEdit") {
            pending.edits.push_back(request);
            m_changed.notify_all();
            return true;
        }
    }
    return false;
}

void Connection::end(const std::string& reason)
{
    // The session hears first, so that a caller who is told of the end finds it in the status too.
    m_handlers.onEnd(reason);
    const std::scoped_lock lock(m_mutex);
    m_endReason = reason;
    m_changed.notify_all();
}

} // namespace ontoscope::lsp::client
