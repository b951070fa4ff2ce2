// What a session does, on the link's thread, with the messages that the server starts.
#include "lsp/client/protocol/Handshake.h"
#include "lsp/client/session/ServerSession.h"

#include <QRegularExpression>

namespace ontoscope::lsp::client {
namespace {

/// gopls gives its whole build record as JSON, and clangd a sentence.
std::string versionIn(const Json& initializeResult)
{
    static const QRegularExpression number(R"(\d+(\.\d+)+[-+\w.]*)");
    std::string version = rpc::textAt(initializeResult, "/serverInfo/version");
    if (version.starts_with('{'))
        version = rpc::textAt(Json::parse(version, nullptr, false), "/Version");
    return number.match(QString::fromStdString(version)).captured().toStdString();
}

} // namespace

void ServerSession::initialized(const rpc::Result& result)
{
    Lock lock(m_mutex);
    const std::string encoding = result ? rpc::textAt(*result, "/capabilities/positionEncoding") : "";
    if (!result) {
        failLocked("refused to start: " + result.error().message);
    } else if (!rpc::lookUp(*result, "/capabilities").is_object()) {
        failLocked("answered 'initialize' without capabilities");
    } else if (!encoding.empty() && encoding != "utf-8" && encoding != "utf-16") {
        failLocked("counts columns in " + encoding + ", which it was not offered");
    } else {
        m_unit = encoding == "utf-8" ? ColumnUnit::Utf8 : ColumnUnit::Utf16;
        m_version = versionIn(*result);
        m_offers.setCapabilities(result->at("capabilities"));
        m_connection->notify("initialized", Json::object());
        m_isInitialized = true;
        applyScopeLocked();
        m_changed.notify_all();
    }
    lock.unlock();
    announceStatus();
}

void ServerSession::hear(const rpc::Notification& notification)
{
    const Json& params = notification.params;
    bool isStatusNew = false;
    std::vector<std::string> rejudged;
    Lock lock(m_mutex);
    if (notification.method == "$/progress") {
        isStatusNew = m_activity.update(params);
    } else if (notification.method == "window/showMessage" && rpc::lookUp(params, "/type") == 1) {
        m_complaint = rpc::textAt(params, "/message");
        isStatusNew = true;
    } else if (notification.method == "textDocument/publishDiagnostics") {
        std::string path = pathOfLocked(rpc::textAt(params, "/uri"));
        if (m_pushes.receive(path, params) && !m_isInTrial)
            rejudged.push_back(std::move(path));
    } else {
        return;
    }
    m_changed.notify_all();
    lock.unlock();
    if (isStatusNew)
        announceStatus();
    announceDiagnostics(rejudged);
}

/// What we do not know gets null, since some servers stop at an error.
void ServerSession::answer(const rpc::Request& request)
{
    Json result;
    std::vector<std::string> rejudged;
    Lock lock(m_mutex);
    if (request.method == "workspace/configuration")
        result = configurationFor(request.params, m_scope.confine(m_launch.settings));
    else if (request.method == "workspace/workspaceFolders")
        result = workspaceFoldersOf(m_roots);
    else if (request.method == "client/registerCapability")
        m_offers.add(request.params);
    else if (request.method == "client/unregisterCapability")
        m_offers.remove(request.params);
    else if (request.method == "workspace/applyEdit")
        result = { { "applied", false }, { "failureReason", "No request that may edit is running" } };
    else if (request.method == "window/showDocument")
        result = { { "success", false } };
    else if (request.method == "workspace/diagnostic/refresh" && !m_isInTrial)
        rejudged = m_files.paths();
    m_connection->reply(request.id, std::move(result));
    m_changed.notify_all();
    lock.unlock();
    announceDiagnostics(rejudged);
}

void ServerSession::ended(const std::string& reason)
{
    Lock lock(m_mutex);
    const bool isNews = !m_end;
    failLocked(reason);
    m_isGone = true;
    lock.unlock();
    if (isNews)
        announceStatus();
}

void ServerSession::announceStatus() const
{
    if (m_options.onStatus)
        m_options.onStatus();
}

void ServerSession::announceDiagnostics(const std::vector<std::string>& paths) const
{
    for (const std::string& path : paths) {
        if (m_options.onDiagnostics)
            m_options.onDiagnostics(path);
    }
}

} // namespace ontoscope::lsp::client
