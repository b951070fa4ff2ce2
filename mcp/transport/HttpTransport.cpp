#include "mcp/transport/HttpGuards.h"
#include "mcp/transport/HttpListener.h"
#include "mcp/transport/Outbox.h"
#include "mcp/transport/Transports.h"

#include <QDeadlineTimer>

#include <atomic>
#include <iostream>

namespace ontoscope::mcp {
namespace {

constexpr std::size_t mostSessions = 256;
constexpr std::chrono::hours sessionIdleTime(1);
/// Each holds a thread, and some must be left for requests.
constexpr std::size_t mostStandingStreams = HttpListener::threads * 3 / 4;

using OutboxPtr = std::shared_ptr<Outbox>;

HttpResponse refusalResponse(int status, const Json& id, rpc::Error error)
{
    return { status, encodeForMcp(rpc::Response { id, std::unexpected(std::move(error)) }) };
}

HttpResponse refusalResponse(int status, std::string message)
{
    return refusalResponse(status, nullptr, { rpc::ErrorCode::InvalidRequest, std::move(message) });
}

Send sendTo(const OutboxPtr& outbox, bool withNotifications)
{
    return [outbox, withNotifications](rpc::Message message) {
        if (const bool isResponse = std::holds_alternative<rpc::Response>(message); isResponse || withNotifications)
            outbox->push(encodeForMcp(std::move(message)), isResponse);
    };
}

bool acceptsEvents(const HttpRequest& http)
{
    return http.header("accept").contains("text/event-stream");
}

/// The header of a stateless request that does not repeat its body; null if all do.
const char* mismatchedHeader(const HttpRequest& http, const rpc::Request& request)
{
    if (revisionNamedIn(request.params) != http.header("mcp-protocol-version"))
        return "MCP-Protocol-Version";
    if (request.method != http.header("mcp-method"))
        return "Mcp-Method";
    if (request.method != "tools/call" && request.method != "prompts/get" && request.method != "resources/read")
        return nullptr;
    QByteArray name = QByteArray::fromStdString(http.header("mcp-name"));
    if (name.startsWith("=?base64?") && name.endsWith("?="))
        name = QByteArray::fromBase64(name.mid(9, name.size() - 11));
    return rpc::lookUp(request.params, request.method == "resources/read" ? "/uri" : "/name") == name.toStdString()
        ? nullptr
        : "Mcp-Name";
}

class HttpEndpoint {
public:
    HttpEndpoint(Protocol& protocol, const HttpOptions& options, const ShouldStop& shouldStop)
        : m_protocol(protocol)
        , m_options(options)
        , m_shouldStop(shouldStop)
    {
    }

    HttpResponse handle(const HttpRequest& http)
    {
        if (http.path == "/health")
            return { 200, R"({"status":"ok"})" };
        if (!http.headers.contains("origin"))
            return route(http);
        if (!isAllowedOrigin(m_options, http.header("origin")))
            return refusalResponse(403, "This origin is not allowed; the user can allow it with --allow-origin");
        HttpResponse response = http.method == "OPTIONS" ? HttpResponse { 204 } : route(http);
        // A page on loopback gets past the check above, but only one that the user has named may read answers.
        if (std::ranges::contains(m_options.origins, http.header("origin"))) {
            response.headers.insert({ { "Access-Control-Allow-Origin", http.header("origin") }, { "Vary", "Origin" },
                { "Access-Control-Allow-Headers", "Authorization, *" }, { "Access-Control-Allow-Methods", "*" },
                { "Access-Control-Expose-Headers", "Mcp-Session-Id" } });
        }
        return response;
    }

private:
    struct Session {
        ClientPtr client;
        QDeadlineTimer expiry;
    };

    HttpResponse route(const HttpRequest& http)
    {
        if (!isAuthorised(m_options, http.header("authorization")))
            return { 401, R"({"error":"unauthorized"})", { { "WWW-Authenticate", "Bearer" } } };
        if (http.method == "POST")
            return post(http);
        if (!http.headers.contains("mcp-session-id") || (http.method != "GET" && http.method != "DELETE"))
            return { 405, {}, { { "Allow", "POST" } } };
        const auto client = sessionOf(http);
        if (!client)
            return client.error();
        if (http.method == "GET")
            return listen(http, *client);
        const std::scoped_lock lock(m_mutex);
        (*client)->gone.request_stop();
        m_sessions.erase(http.header("mcp-session-id"));
        return { 204 };
    }

    HttpResponse post(const HttpRequest& http)
    {
        // Any page may post a form without asking; JSON needs the server's consent.
        if (!http.header("content-type").starts_with("application/json"))
            return refusalResponse(415, "Content-Type must be application/json");
        auto message = rpc::decodeMessage(http.body);
        if (!message)
            return postBatch(http, std::move(message.error()));
        const auto* request = std::get_if<rpc::Request>(&*message);
        const bool namesStateless = http.header("mcp-protocol-version") == statelessRevision;
        if (request != nullptr && request->method == "initialize" && !isStateless(*request))
            return openSession(http, *request);
        if (request != nullptr && (namesStateless || isStateless(*request)))
            return postStateless(http, *request);
        if (namesStateless)
            return { 202 };
        const auto client = sessionOf(http);
        if (!client)
            return client.error();
        if (request != nullptr)
            return exchange(http, *client, *request);
        m_protocol.receive(*client, std::move(*message), Protocol::Order::Any, {});
        return { 202 };
    }

    HttpResponse postBatch(const HttpRequest& http, rpc::Response refusal)
    {
        const auto client = sessionOf(http);
        const auto outbox = std::make_shared<Outbox>();
        const auto send = [outbox](std::string replies) { outbox->push(std::move(replies), true); };
        if (client && m_protocol.receiveBatch(*client, http.body, Protocol::Order::Any, send))
            return respond(http, outbox, (*client)->gone.get_token(), [] { });
        return { 400, encodeForMcp(std::move(refusal)) };
    }

    HttpResponse postStateless(const HttpRequest& http, const rpc::Request& request)
    {
        const std::optional<rpc::Error> refusal = refusalOf(request, *m_stateless);
        if (refusal && refusal->code == rpc::ErrorCode::InvalidParams)
            return refusalResponse(400, request.id, *refusal);
        if (const char* header = mismatchedHeader(http, request))
            return refusalResponse(400, request.id, { headerMismatch, std::string(header) + " must repeat the body" });
        if (refusal)
            return refusalResponse(refusal->code == rpc::ErrorCode::MethodNotFound ? 404 : 400, request.id, *refusal);
        if (request.method != "subscriptions/listen")
            return exchange(http, m_stateless, request);
        return standingStream(http, [&] { return exchange(http, m_stateless, request); });
    }

    HttpResponse openSession(const HttpRequest& http, const rpc::Request& request)
    {
        const auto client = std::make_shared<Client>();
        HttpResponse response = exchange(http, client, request);
        if (client->revision.empty())
            return response;
        const std::scoped_lock lock(m_mutex);
        if (m_sessions.size() == mostSessions) {
            const auto oldest = std::ranges::min_element(
                m_sessions, std::less(), [](const auto& each) { return each.second.expiry; });
            oldest->second.client->gone.request_stop();
            m_sessions.erase(oldest);
        }
        m_sessions[response.headers["Mcp-Session-Id"] = randomId()] = { client, QDeadlineTimer(sessionIdleTime) };
        return response;
    }

    std::expected<ClientPtr, HttpResponse> sessionOf(const HttpRequest& http)
    {
        if (const std::string revision = http.header("mcp-protocol-version");
            !revision.empty() && !std::ranges::contains(handshakeRevisions, revision))
            return std::unexpected(
                refusalResponse(400, "MCP-Protocol-Version must be one of " + joined(handshakeRevisions)));
        if (!http.headers.contains("mcp-session-id"))
            return std::unexpected(refusalResponse(400, "Mcp-Session-Id is missing; send initialize first"));
        if (ClientPtr client = renewSession(http.header("mcp-session-id")))
            return client;
        return std::unexpected(refusalResponse(404, "The session has ended; send initialize again"));
    }

    ClientPtr renewSession(const std::string& id)
    {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_sessions, [](const auto& each) {
            return each.second.expiry.hasExpired() && each.second.client->gone.request_stop();
        });
        const auto session = m_sessions.find(id);
        if (session == m_sessions.end())
            return nullptr;
        session->second.expiry.setRemainingTime(sessionIdleTime);
        return session->second.client;
    }

    HttpResponse exchange(const HttpRequest& http, const ClientPtr& client, const rpc::Request& request)
    {
        const auto outbox = std::make_shared<Outbox>();
        std::stop_source cancel;
        m_protocol.receive(client, request, Protocol::Order::Any, sendTo(outbox, acceptsEvents(http)), cancel);
        // Only in the stateless revision does a closed stream cancel.
        return respond(http, outbox, cancel.get_token(), [cancel, cancels = isStateless(request)]() mutable {
            if (cancels)
                cancel.request_stop();
        });
    }

    /// What is answered at once is plain JSON; the rest is a stream, for a client that takes one.
    HttpResponse respond(
        const HttpRequest& http, const OutboxPtr& outbox, const std::stop_token& stop, std::function<void()> onEnd)
    {
        do {
            if (std::optional<std::string> only = outbox->takeOnlyMessage())
                return { only->empty() ? 202 : 200, std::move(*only) };
        } while (!acceptsEvents(http) && !stop.stop_requested() && !m_shouldStop());
        return acceptsEvents(http) ? eventStream(outbox, stop, std::move(onEnd)) : HttpResponse { 204 };
    }

    HttpResponse eventStream(const OutboxPtr& outbox, const std::stop_token& stop, std::function<void()> onEnd)
    {
        const auto next = [this, outbox, stop] {
            return stop.stop_requested() || m_shouldStop() ? std::nullopt : outbox->takeEvents();
        };
        return { 200, {}, { { "Cache-Control", "no-cache" }, { "X-Accel-Buffering", "no" } }, next, std::move(onEnd) };
    }

    /// A session has one stream for its notifications; a new one ends the last.
    HttpResponse listen(const HttpRequest& http, const ClientPtr& client)
    {
        return standingStream(http, [&] {
            const auto outbox = std::make_shared<Outbox>();
            const std::shared_ptr<void> closer(nullptr, [outbox](void*) { outbox->push({}, true); });
            client->listener->setSend(
                [closer, send = sendTo(outbox, true)](rpc::Message message) { send(std::move(message)); });
            return eventStream(outbox, client->gone.get_token(), [] { });
        });
    }

    HttpResponse standingStream(const HttpRequest& http, const std::function<HttpResponse()>& open)
    {
        if (!acceptsEvents(http))
            return refusalResponse(406, "Accept must include text/event-stream");
        if (m_standingStreams >= mostStandingStreams)
            return refusalResponse(503, "Too many streams are open");
        HttpResponse response = open();
        if (!response.stream)
            return response;
        ++m_standingStreams;
        response.stream = [this, next = response.stream, id = http.header("mcp-session-id")] {
            renewSession(id);
            return next();
        };
        response.onStreamEnd = [this, end = response.onStreamEnd] {
            --m_standingStreams;
            end();
        };
        return response;
    }

    Protocol& m_protocol;
    const HttpOptions& m_options;
    const ShouldStop& m_shouldStop;
    const ClientPtr m_stateless = std::make_shared<Client>();
    std::atomic_size_t m_standingStreams = 0;
    std::mutex m_mutex;
    std::map<std::string, Session> m_sessions;
};

} // namespace

std::expected<void, std::string> serveHttp(Protocol& protocol, const HttpOptions& options, const ShouldStop& shouldStop)
{
    HttpEndpoint endpoint(protocol, options, shouldStop);
    HttpListener listener([&endpoint](const HttpRequest& request) { return endpoint.handle(request); }, largestMessage);
    const std::string host = options.address.contains(':') ? '[' + options.address + ']' : options.address;
    const std::optional<int> port = listener.start(options.address, options.port);
    if (!port)
        return std::unexpected(
            "cannot listen on " + host + ':' + std::to_string(options.port) + "; try another --port");
    if (options.token.empty())
        std::cerr << "ontoscope: there is no token, so any program on this machine can connect; set AGENT_LSP_TOKEN\n";
    std::cerr << "ontoscope: listening on http://" + host + ':' + std::to_string(*port) + "/mcp\n";
    while (!shouldStop())
        std::this_thread::sleep_for(stopCheckInterval);
    return {};
}

} // namespace ontoscope::mcp
