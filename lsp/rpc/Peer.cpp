#include "lsp/rpc/Peer.h"

namespace ontoscope::rpc {

Peer::Peer(Transport transport)
    : m_transport(std::move(transport))
{
}

void Peer::notify(std::string method, Json params)
{
    send(Notification { std::move(method), std::move(params) });
}

void Peer::reply(Json id, Result result)
{
    send(Response { std::move(id), std::move(result) });
}

void Peer::request(std::string method, Json params, ResponseHandler handler)
{
    std::unique_lock lock(m_handlersMutex);
    const Json id = ++m_lastId;
    if (handler)
        m_handlers.emplace(id, std::move(handler));
    lock.unlock();
    send(Request { id, std::move(method), std::move(params) });
}

void Peer::deliver(Response response)
{
    std::unique_lock lock(m_handlersMutex);
    const auto waiting = m_handlers.extract(response.id);
    lock.unlock();
    if (waiting)
        waiting.mapped()(std::move(response.result));
}

void Peer::close()
{
    const std::scoped_lock lock(m_transportMutex);
    m_transport = nullptr;
}

void Peer::send(Message message)
{
    const std::string text = encodeMessage(std::move(message));
    const std::scoped_lock lock(m_transportMutex);
    if (m_transport)
        m_transport(text);
}

} // namespace ontoscope::rpc
