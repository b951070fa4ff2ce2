#include "lsp/client/broker/Relay.h"

#include "lsp/client/protocol/Handshake.h"

#include <QCoreApplication>

#include <algorithm>
#include <utility>

namespace ontoscope::lsp::client {
namespace {

constexpr std::int64_t relayedInitializeId = 1;

} // namespace

Relay::Relay(Send toServer)
    : m_toServer(std::move(toServer))
{
}

void Relay::attach(Send toClient)
{
    m_toClient = std::move(toClient);
}

void Relay::detach()
{
    m_toClient = nullptr;
    m_initializeId.reset();
    m_isClientReady = false;
    for (const auto& [id, clientId] : std::exchange(m_clientIds, {}))
        m_toServer(rpc::Notification { "$/cancelRequest", { { "id", id } } });
    for (const auto& [id, request] : std::exchange(m_serverRequests, {}))
        answerForClient(request);
    for (const std::string& uri : std::exchange(m_openUris, {}))
        m_toServer(rpc::Notification { "textDocument/didClose", { { "textDocument", { { "uri", uri } } } } });
}

void Relay::fromClient(rpc::Message message)
{
    if (auto* request = std::get_if<rpc::Request>(&message))
        clientRequest(std::move(*request));
    else if (auto* notification = std::get_if<rpc::Notification>(&message))
        clientNotification(std::move(*notification));
    else if (m_serverRequests.erase(std::get<rpc::Response>(message).id) > 0)
        m_toServer(std::move(message));
}

void Relay::clientRequest(rpc::Request request)
{
    if (request.method == "shutdown") {
        m_toClient(rpc::Response { request.id, nullptr });
        return;
    }
    if (request.method != "initialize") {
        m_clientIds[++m_lastId] = request.id;
        m_toServer(rpc::Request { m_lastId, std::move(request.method), std::move(request.params) });
        return;
    }
    m_initializeId = request.id;
    if (m_lastId == 0 && request.params.is_object()) {
        request.params["processId"] = QCoreApplication::applicationPid();
        m_lastId = relayedInitializeId;
        m_toServer(rpc::Request { m_lastId, std::move(request.method), std::move(request.params) });
    }
    answerInitialize();
}

void Relay::answerInitialize()
{
    if (!m_initializeId || !m_initializeResult)
        return;
    m_toClient(rpc::Response { *std::exchange(m_initializeId, std::nullopt), *m_initializeResult });
    m_isClientReady = true;
    for (const auto& [id, registration] : m_registrations)
        m_toClient(rpc::Request {
            "replayed/" + id, "client/registerCapability", { { "registrations", Json::array({ registration }) } } });
    for (const auto& [token, begin] : m_work)
        m_toClient(rpc::Notification { "$/progress", begin });
}

void Relay::clientNotification(rpc::Notification notification)
{
    const std::string& method = notification.method;
    Json& params = notification.params;
    if (method == "initialized" || method == "exit")
        return;
    if (method == "workspace/didChangeConfiguration") {
        // Told of a change, a server may throw away what it has worked out.
        if (std::exchange(m_settings, rpc::lookUp(params, "/settings")) == m_settings)
            return;
    } else if (method == "$/cancelRequest") {
        const auto asked = std::ranges::find(
            m_clientIds, rpc::lookUp(params, "/id"), [](const auto& entry) -> const Json& { return entry.second; });
        if (asked == m_clientIds.end())
            return;
        params = { { "id", asked->first } };
    } else if (method == "textDocument/didOpen") {
        m_openUris.insert(rpc::textAt(params, "/textDocument/uri"));
    } else if (method == "textDocument/didClose") {
        m_openUris.erase(rpc::textAt(params, "/textDocument/uri"));
    }
    m_toServer(std::move(notification));
}

void Relay::fromServer(rpc::Message message)
{
    if (auto* request = std::get_if<rpc::Request>(&message)) {
        serverRequest(std::move(*request));
        return;
    }
    if (auto* response = std::get_if<rpc::Response>(&message)) {
        serverResponse(std::move(*response));
        return;
    }
    const auto& [method, params] = std::get<rpc::Notification>(message);
    const std::string progress = method == "$/progress" ? rpc::textAt(params, "/value/kind") : "";
    if (progress == "begin")
        m_work[rpc::lookUp(params, "/token")] = params;
    else if (progress == "end")
        m_work.erase(rpc::lookUp(params, "/token"));
    if (m_isClientReady)
        m_toClient(std::move(message));
}

void Relay::serverRequest(rpc::Request request)
{
    if (request.method == "client/registerCapability") {
        for (const Json& registration : rpc::lookUp(request.params, "/registrations"))
            m_registrations[rpc::textAt(registration, "/id")] = registration;
    } else if (request.method == "client/unregisterCapability") {
        for (const Json& registration : rpc::lookUp(request.params, "/unregisterations"))
            m_registrations.erase(rpc::textAt(registration, "/id"));
    }
    if (!m_isClientReady) {
        answerForClient(request);
        return;
    }
    m_serverRequests.emplace(request.id, request);
    m_toClient(std::move(request));
}

void Relay::serverResponse(rpc::Response response)
{
    if (response.id == relayedInitializeId && !m_initializeResult) {
        m_initializeResult = std::move(response.result);
        m_toServer(rpc::Notification { "initialized", Json::object() });
        answerInitialize();
    } else if (const auto asked = m_clientIds.extract(response.id)) {
        m_toClient(rpc::Response { asked.mapped(), std::move(response.result) });
    }
}

void Relay::answerForClient(const rpc::Request& request)
{
    Json result;
    if (request.method == "workspace/configuration")
        result = configurationFor(request.params, m_settings);
    else if (request.method == "workspace/applyEdit")
        result = { { "applied", false } };
    m_toServer(rpc::Response { request.id, std::move(result) });
}

} // namespace ontoscope::lsp::client
