#pragma once

#include "lsp/client/ServerLaunch.h"
#include "lsp/rpc/Message.h"

#include <functional>
#include <map>
#include <optional>
#include <set>

namespace ontoscope::lsp::client {

/// Makes one client after another look like a single one to a server, and the server look new to each of them.
class Relay {
public:
    using Send = std::function<void(rpc::Message)>;

    explicit Relay(Send toServer);

    void attach(Send toClient);
    /// Closes the client's files, and settles the requests that are open in either direction.
    void detach();
    bool isInitialized() const { return m_initializeResult && m_initializeResult->has_value(); }
    bool wasRefused() const { return m_initializeResult && !m_initializeResult->has_value(); }

    void fromClient(rpc::Message message);
    void fromServer(rpc::Message message);

private:
    void clientRequest(rpc::Request request);
    void clientNotification(rpc::Notification notification);
    void serverRequest(rpc::Request request);
    void serverResponse(rpc::Response response);
    void answerInitialize();
    void answerForClient(const rpc::Request& request);

    Send m_toServer;
    Send m_toClient;
    std::int64_t m_lastId = 0;

    // Of the client that is attached.
    std::optional<Json> m_initializeId;
    bool m_isClientReady = false;
    std::map<Json, Json> m_clientIds; ///< By the id that the server knows.
    std::map<Json, rpc::Request> m_serverRequests;
    std::set<std::string> m_openUris;

    // What the next client must be told, or need not repeat.
    std::optional<rpc::Result> m_initializeResult;
    Json m_settings;
    std::map<std::string, Json> m_registrations; ///< By id.
    std::map<Json, Json> m_work; ///< The `$/progress` that began it, by token.
};

} // namespace ontoscope::lsp::client
