#include "lsp/server/Session.h"

#include "engine/system/Platform.h"
#include "lsp/server/Capabilities.h"
#include "lsp/server/Service.h"

#include <iostream>

namespace ontoscope::lsp {
namespace {

using namespace std::chrono_literals;
using rpc::ErrorCode;

} // namespace

Session::Session(rpc::Peer& peer, ServerOptions options)
    : m_peer(peer)
    , m_options(std::move(options))
    , m_backlog(peer)
{
    if (m_options.clientProcessId)
        exitWith(*m_options.clientProcessId);
}

Session::~Session() = default;

std::optional<int> Session::receive(const rpc::Frame& frame)
{
    auto message = rpc::decodeMessage(frame.body);
    if (!message) {
        rpc::Error& error = message.error().result.error();
        if (error.code == ErrorCode::ParseError)
            error.data = frame.invalidBody().describe();
        m_peer.reply(message.error().id, std::unexpected(error));
        return std::nullopt;
    }
    if (auto* request = std::get_if<rpc::Request>(&*message))
        return receiveRequest(std::move(*request), frame.body.size());
    if (auto* notification = std::get_if<rpc::Notification>(&*message))
        return receiveNotification(std::move(*notification), frame.body.size());
    m_peer.deliver(std::get<rpc::Response>(std::move(*message)));
    return std::nullopt;
}

int Session::endOfInput(const std::optional<rpc::FrameError>& truncation)
{
    if (truncation)
        std::cerr << "ontoscope: " << truncation->describe() << '\n';
    return 0;
}

int Session::abort(const rpc::Error& error)
{
    std::cerr << "ontoscope: " << error.message << '\n';
    m_backlog.failAll(error);
    showMessage(m_peer, MessageType::Error, error.message);
    return 1;
}

void Session::endOutsideServers()
{
    if (m_options.makeProvider)
        m_service.reset();
}

std::optional<int> Session::receiveRequest(rpc::Request request, std::size_t bytes)
{
    if (m_isShutDown) {
        m_peer.reply(request.id, rpc::failure(ErrorCode::InvalidRequest, "The server has been shut down"));
    } else if (request.method == "initialize") {
        initialize(request);
    } else if (!m_service) {
        m_peer.reply(request.id, rpc::failure(ErrorCode::ServerNotInitialized, "Send 'initialize' first"));
    } else if (request.method == "shutdown") {
        m_isShutDown = true;
        m_backlog.failAll({ ErrorCode::RequestCancelled, "The server is shutting down" });
        m_peer.reply(request.id, nullptr);
    } else {
        return enqueue(std::move(request), bytes);
    }
    return std::nullopt;
}

std::optional<int> Session::receiveNotification(rpc::Notification notification, std::size_t bytes)
{
    if (notification.method == "exit")
        return m_isShutDown ? 0 : 1;
    if (!m_service || m_isShutDown)
        return std::nullopt;
    if (notification.method != "$/cancelRequest")
        return enqueue({ nullptr, std::move(notification.method), std::move(notification.params) }, bytes);
    m_backlog.cancel(rpc::lookUp(notification.params, "/id"));
    return std::nullopt;
}

std::optional<int> Session::enqueue(rpc::Request request, std::size_t bytes)
{
    const Json id = request.id;
    if (rpc::CallPtr call = m_backlog.admit(std::move(request), bytes)) {
        m_service->post(std::move(call));
        return std::nullopt;
    }
    const rpc::Error error { ErrorCode::RequestFailed,
        "The analysis backlog has passed 256 messages or 32 MiB. The session is closing so that no edit is lost "
        "unnoticed; restart the server." };
    if (!id.is_null())
        m_peer.reply(id, std::unexpected(error));
    return abort(error);
}

void Session::initialize(const rpc::Request& request)
{
    if (m_service) {
        m_peer.reply(request.id, rpc::failure(ErrorCode::InvalidRequest, "The server is already initialized"));
        return;
    }
    if (const Json& processId = rpc::lookUp(request.params, "/processId"); processId.is_number_integer())
        exitWith(processId);

    // The reply goes first, since nothing else may be sent before it.
    ClientSettings settings = readClientSettings(request.params);
    settings.explorerProgram = m_options.explorerProgram;
    // Their positions can then be passed on as they are.
    if (m_options.makeProvider)
        settings.columnUnit = ColumnUnit::Utf16;
    Json capabilities = serverCapabilities(settings);
    if (m_options.makeProvider)
        OutsideServers::advertise(capabilities);
    m_peer.reply(request.id,
        Json { { "capabilities", capabilities },
            { "serverInfo", { { "name", "ontoscope" }, { "version", m_options.version } } } });
    m_service = std::make_unique<Service>(m_peer, settings, m_options.makeProvider);
}

void Session::exitWith(std::int64_t processId)
{
    if (processId <= 0)
        return;
    m_clientWatchers.emplace_back([processId](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            std::this_thread::sleep_for(500ms);
            if (!isProcessAlive(processId))
                std::_Exit(0);
        }
    });
}

} // namespace ontoscope::lsp
