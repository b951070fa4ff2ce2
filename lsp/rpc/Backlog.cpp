#include "lsp/rpc/Backlog.h"

namespace ontoscope::rpc {

Call::Call(Backlog& backlog, Request request, std::size_t bytes)
    : m_backlog(backlog)
    , m_request(std::move(request))
    , m_bytes(bytes)
{
}

Call::~Call()
{
    const std::scoped_lock lock(m_backlog.m_mutex);
    m_backlog.m_bytes -= m_bytes;
    std::erase_if(m_backlog.m_calls, [](const auto& call) { return call.expired(); });
}

void Call::reply(Result result)
{
    if (isRequest() && m_answered.request_stop())
        m_backlog.m_peer.reply(m_request.id, std::move(result));
}

Backlog::Backlog(Peer& peer)
    : m_peer(peer)
{
}

CallPtr Backlog::admit(Request request, std::size_t bytes)
{
    const std::scoped_lock lock(m_mutex);
    if (m_calls.size() >= maxMessages || m_bytes + bytes > maxBytes)
        return nullptr;
    auto call = std::make_shared<Call>(*this, std::move(request), bytes);
    m_calls.push_back(call);
    m_bytes += bytes;
    return call;
}

void Backlog::cancel(const Json& id)
{
    for (const CallPtr& call : calls()) {
        if (call->m_request.id == id)
            call->reply(failure(ErrorCode::RequestCancelled, "The request was cancelled"));
    }
}

void Backlog::failAll(const Error& error)
{
    for (const CallPtr& call : calls())
        call->reply(std::unexpected(error));
}

std::vector<CallPtr> Backlog::calls()
{
    std::vector<CallPtr> alive;
    const std::scoped_lock lock(m_mutex);
    for (const auto& weak : m_calls) {
        if (CallPtr call = weak.lock())
            alive.push_back(std::move(call));
    }
    return alive;
}

} // namespace ontoscope::rpc
