#pragma once

#include "lsp/rpc/Backlog.h"
#include "lsp/rpc/Frame.h"
#include "lsp/server/Server.h"

#include <thread>

namespace ontoscope::lsp {

class Service;

/// The lifecycle of a connection. It runs on the thread that reads, answers what must never wait, and queues the rest.
class Session {
public:
    Session(rpc::Peer& peer, ServerOptions options);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    // Each gives the exit status, if the session is over.
    std::optional<int> receive(const rpc::Frame& frame);
    int endOfInput(const std::optional<rpc::FrameError>& truncation);
    /// Tells the user and every waiting request why the session cannot go on.
    int abort(const rpc::Error& error);
    /// Gives them their time to end. Nothing may be received after it.
    void endOutsideServers();

private:
    std::optional<int> receiveRequest(rpc::Request request, std::size_t bytes);
    std::optional<int> receiveNotification(rpc::Notification notification, std::size_t bytes);
    std::optional<int> enqueue(rpc::Request request, std::size_t bytes);
    void initialize(const rpc::Request& request);
    void exitWith(std::int64_t processId);

    rpc::Peer& m_peer;
    ServerOptions m_options;
    rpc::Backlog m_backlog;
    std::unique_ptr<Service> m_service; ///< Null until `initialize`.
    std::vector<std::jthread> m_clientWatchers;
    bool m_isShutDown = false;
};

} // namespace ontoscope::lsp
