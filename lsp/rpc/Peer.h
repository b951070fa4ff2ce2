#pragma once

#include "lsp/rpc/Message.h"

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>

namespace ontoscope::rpc {

/// The other end of a JSON-RPC connection, over any transport. Any thread may call.
class Peer {
public:
    /// Frames and sends one encoded message. It is called by one thread at a time.
    using Transport = std::function<void(std::string_view)>;
    /// Runs on the thread that calls deliver().
    using ResponseHandler = std::function<void(Result)>;

    explicit Peer(Transport transport);

    void notify(std::string method, Json params);
    void reply(Json id, Result result);
    void request(std::string method, Json params, ResponseHandler handler = {});

    /// Hands a response to the handler of its request. One that nobody waits for is ignored.
    void deliver(Response response);

    /// Waits for a message that is being sent, and drops all later ones.
    void close();

private:
    void send(Message message);

    Transport m_transport;
    std::mutex m_transportMutex;

    std::mutex m_handlersMutex;
    std::int64_t m_lastId = 0;
    std::map<Json, ResponseHandler> m_handlers;
};

} // namespace ontoscope::rpc
