#include "lsp/client/session/ServerSession.h"

#include "engine/files/FileUri.h"
#include "lsp/client/protocol/Handshake.h"
#include "lsp/client/protocol/Shapes.h"
#include "ontology/rules/Paths.h"

#include <QFileInfo>

#include <algorithm>
#include <set>

namespace ontoscope::lsp::client {
namespace {

/// A server that is still loading gives a part of these answers, and does not say so.
bool needsWholeProject(std::string_view method)
{
    static const std::set<std::string_view> methods
        = { "callHierarchy/incomingCalls", "textDocument/implementation", "textDocument/references",
              "textDocument/rename", "typeHierarchy/subtypes", "workspace/symbol", "workspace/willRenameFiles" };
    return methods.contains(method);
}

Endpoint endpointFor(const ServerLaunch& launch, const std::vector<std::string>& roots, const ProviderOptions& options)
{
    Endpoint endpoint { launch.command, roots.front(), launch.address };
    if (options.usesBroker) {
        const Json identity = Json::array({ roots, launch.initializationOptions, launch.settings });
        endpoint.brokerage = { launch.language, rpc::serialize(identity), options.brokerIdleTime };
    }
    return endpoint;
}

/// Some servers answer with links resolved.
std::vector<std::pair<std::string, std::string>> linkedRootsAmong(const std::vector<std::string>& roots)
{
    std::vector<std::pair<std::string, std::string>> linked;
    for (const std::string& root : roots) {
        const std::string real = QFileInfo(QString::fromStdString(root)).canonicalFilePath().toStdString();
        if (!real.empty() && real != root)
            linked.emplace_back(real, root);
    }
    return linked;
}

Json foldersOnlyIn(const std::vector<std::string>& roots, const std::vector<std::string>& others)
{
    std::vector<std::string> only = roots;
    std::erase_if(only, [&](const std::string& root) { return std::ranges::contains(others, root); });
    return workspaceFoldersOf(only);
}

} // namespace

ServerSession::ServerSession(Setup setup, const ProviderOptions& options, const Buffers& buffers)
    : m_launch(std::move(setup.launch))
    , m_roster(std::move(setup.roster))
    , m_options(options)
    , m_buffers(buffers)
    , m_roots(std::move(setup.roots))
    , m_linkedRoots(linkedRootsAmong(m_roots))
    , m_scope(std::move(setup.scope))
    , m_connection(std::make_unique<Connection>(endpointFor(m_launch, m_roots, options), options.requestWorkers,
          Connection::Handlers { std::bind_front(&ServerSession::hear, this),
              std::bind_front(&ServerSession::answer, this), std::bind_front(&ServerSession::ended, this) }))
    , m_files(*m_connection, m_pushes, m_roster)
{
    m_connection->requestThen(
        "initialize", initializeParams(m_launch, m_roots), std::bind_front(&ServerSession::initialized, this));
    m_connection->link().open();
}

ServerSession::~ServerSession()
{
    stop();
    // Until then the link's thread uses every member.
    Lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_isGone; });
    lock.unlock();
    m_connection.reset();
}

void ServerSession::describe(ServerStatus& status) const
{
    using enum ServerStatus::State;
    const Lock lock(m_mutex);
    status.state = m_end ? Failed : !m_isInitialized ? Starting : m_activity.isBusy() ? Busy : Ready;
    status.detail = m_end      ? m_launch.name + ' ' + m_end->reason
        : status.state == Busy ? m_activity.description()
                               : m_complaint;
    status.scope = m_scope.folders();
    status.processId = m_connection->link().processId();
    if (!m_isInitialized)
        return;
    status.version = m_version;
    status.positionEncoding = m_unit == ColumnUnit::Utf8 ? "utf-8" : "utf-16";
    status.capabilities = rpc::serialize(m_offers.all());
}

std::optional<ServerSession::End> ServerSession::end() const
{
    const Lock lock(m_mutex);
    return m_end;
}

bool ServerSession::isGone() const
{
    const Lock lock(m_mutex);
    return m_isGone;
}

void ServerSession::stop()
{
    const Lock lock(m_mutex);
    if (m_end)
        return;
    // A server that we only attached to is someone else's, and goes on.
    if (!m_isInitialized || !m_launch.address.empty()) {
        failLocked("was stopped");
        return;
    }
    m_end = End { "was stopped", Clock::now(), Clock::now() - m_startedAt };
    m_changed.notify_all();
    m_connection->requestThen("shutdown", nullptr, [connection = m_connection.get()](const rpc::Result&) {
        connection->notify("exit", nullptr);
        connection->link().endOutput();
    });
    m_connection->link().close(Link::graceToEnd);
}

void ServerSession::failLocked(const std::string& reason)
{
    if (!m_end)
        m_end = End { reason, Clock::now(), Clock::now() - m_startedAt };
    m_changed.notify_all();
    m_connection->link().close({});
}

bool ServerSession::setRoots(const std::vector<std::string>& roots)
{
    constexpr const char* method = "workspace/didChangeWorkspaceFolders";
    const Lock lock(m_mutex);
    // A broker's server is known by its roots.
    if (m_end || m_options.usesBroker || !m_offers.has(method) || roots.empty() || roots.front() != m_roots.front())
        return false;
    m_connection->notify(method,
        { { "event", { { "added", foldersOnlyIn(roots, m_roots) }, { "removed", foldersOnlyIn(m_roots, roots) } } } });
    m_roots = roots;
    m_linkedRoots = linkedRootsAmong(roots);
    m_activity.expectWork();
    return true;
}

void ServerSession::setScope(std::vector<std::string> folders)
{
    const Lock lock(m_mutex);
    if (m_scope.fix(std::move(folders)))
        applyScopeLocked();
}

void ServerSession::applyScopeLocked()
{
    if (!m_isInitialized || m_end)
        return;
    m_files.closeUnless([this](const std::string& path) { return m_scope.contains(path); });
    m_connection->notify("workspace/didChangeConfiguration", { { "settings", m_scope.confine(m_launch.settings) } });
    m_activity.expectWork();
}

void ServerSession::filesChanged(const std::vector<FileChange>& changes)
{
    const Lock lock(m_mutex);
    if (m_isInitialized && !m_end && !changes.empty())
        m_files.diskChanged(changes);
}

Outcome<> ServerSession::waitUntilReady(const Deadline& deadline)
{
    Lock lock(m_mutex);
    return awaitStart(lock, deadline).and_then([&] { return awaitRest(lock, deadline); });
}

Outcome<> ServerSession::awaitStart(Lock& lock, const Deadline& deadline)
{
    const Clock::time_point limit = m_startedAt + timeToInitialize;
    if (!deadline.wait(m_changed, lock, [this] { return m_isInitialized || m_end; }, limit) && Clock::now() >= limit)
        failLocked("did not answer 'initialize' within five minutes");
    if (m_end)
        return lapse(Degradation::SessionUnavailable, m_end->reason);
    if (!m_isInitialized)
        return lapse(Degradation::Timeout, "is still starting: it has not answered 'initialize'");
    return {};
}

Outcome<> ServerSession::awaitRest(Lock& lock, const Deadline& deadline)
{
    while (!m_end && (m_activity.isBusy() || Clock::now() < m_activity.settlesAt())) {
        if (deadline.hasPassed())
            return lapse(Degradation::Timeout,
                m_activity.isBusy() ? "is still busy: " + m_activity.description() : "is still starting");
        if (m_activity.isBusy())
            deadline.wait(m_changed, lock, [this] { return m_end || !m_activity.isBusy(); });
        else
            deadline.wait(m_changed, lock, [this] { return m_end.has_value(); }, m_activity.settlesAt());
    }
    if (m_end)
        return lapse(Degradation::SessionUnavailable, m_end->reason);
    return {};
}

Outcome<ServerSession::Turn> ServerSession::takeTurn(bool isExclusive, const Deadline& deadline)
{
    Lock lock(m_mutex);
    if (const Outcome<> started = awaitStart(lock, deadline); !started)
        return std::unexpected(started.error());
    if (!deadline.wait(m_changed, lock, [&] { return isExclusive ? m_turns == 0 : !m_isInTrial; }))
        return lapse(Degradation::Timeout, "was taken up by other requests");
    ++m_turns;
    m_isInTrial = isExclusive;
    return Turn(this);
}

void ServerSession::EndTurn::operator()(ServerSession* session) const
{
    const Lock lock(session->m_mutex);
    --session->m_turns;
    session->m_isInTrial = false;
    session->m_changed.notify_all();
}

void ServerSession::syncLocked(std::span<const std::string> wanted)
{
    Buffers::Texts texts = m_trialTexts;
    for (const auto& [path, text] : m_buffers.all()) {
        if (m_roster.ownerOf(m_roster.languageOf(path)) == m_launch.language)
            texts.emplace(path, text);
    }
    std::erase_if(texts, [this](const auto& entry) { return m_scope.excludes(entry.first); });
    std::vector<std::string> admitted(wanted.begin(), wanted.end());
    std::erase_if(admitted, [this](const std::string& path) { return m_scope.excludes(path); });
    m_files.setSendsSaves(m_offers.has("textDocument/didSave"));
    m_files.sync(admitted, texts);
}

Outcome<> ServerSession::checkOpenLocked(const std::string& path) const
{
    if (m_scope.excludes(path))
        return lapse(Degradation::RequestInterfaceUnavailable, "is confined to folders that do not hold " + path);
    if (!m_files.textOf(path))
        return lapse(Degradation::NoSignal, "was not asked about " + path + ", which cannot be read as text");
    return {};
}

Outcome<> ServerSession::prepare(const std::string& method, const std::string& path, const Deadline& deadline)
{
    Lock lock(m_mutex);
    // It may yet register the method.
    deadline.wait(m_changed, lock, [&] { return m_end || m_offers.has(method); }, m_activity.settlesAt());
    if (m_end)
        return lapse(Degradation::SessionUnavailable, m_end->reason);
    if (!m_offers.has(method))
        return lapse(Degradation::UnsupportedCapability, "does not offer " + method);
    if (m_scope.focusOn(path))
        applyScopeLocked();
    syncLocked(std::span(&path, path.empty() ? 0 : 1));
    const Outcome<> isOpen = path.empty() ? Outcome<>() : checkOpenLocked(path);
    return isOpen && needsWholeProject(method) ? awaitRest(lock, deadline) : isOpen;
}

Outcome<Json> ServerSession::request(const ServerRequest& request, Json params, const Deadline& deadline)
{
    const Outcome<Turn> turn = takeTurn(false, deadline);
    if (!turn)
        return std::unexpected(turn.error());
    if (const Outcome<> prepared = prepare(request.method, request.path, deadline); !prepared)
        return std::unexpected(prepared.error());
    if (request.method.starts_with("textDocument/") && !params.contains("textDocument"))
        params["textDocument"] = { { "uri", fileUriOfPath(request.path) } };
    try {
        if (request.method == "textDocument/codeAction" && !params.contains("context"))
            params["context"] = codeActionContext(request.path, params.at("range"), deadline);
        return exchange(request, std::move(params), deadline);
    } catch (const Json::exception& fault) {
        return lapse(Degradation::NoSignal, "gave a malformed answer to " + request.method + ": " + fault.what());
    }
}

Outcome<Json> ServerSession::exchange(const ServerRequest& request, Json params, const Deadline& deadline)
{
    const std::string& method = request.method;
    const std::string itemUri = rpc::textAt(params, "/item/uri");
    const std::string path = itemUri.empty() ? request.path : pathOfUri(itemUri);
    Recounter fromServer = recounter(false, path);
    recounter(true, path).recount(params, path);

    const auto applyEdit = [&](const Json& asked) {
        Json edit;
        try {
            edit = normalisedEdit(asked.at("edit"));
        } catch (const Json::exception&) {
            return false;
        }
        recounter(false, {}).recount(edit, {});
        const bool isApplied = request.applyEdit(rpc::serialize(edit));
        const Lock lock(m_mutex);
        syncLocked({});
        return isApplied;
    };
    Outcome<Json> answer
        = m_connection->call(method, params, deadline, request.applyEdit ? applyEdit : Connection::EditHandler());
    if (!answer || method == "workspace/executeCommand")
        return answer;
    Json result = normalisedResult(method, std::move(*answer));
    if (method.starts_with("textDocument/semanticTokens/"))
        fromServer.recountTokens(result["data"], path);
    else
        fromServer.recount(result, path);
    return result;
}

std::string ServerSession::pathOfLocked(const std::string& uri) const
{
    std::string path = pathOfUri(uri);
    for (const auto& [real, root] : m_linkedRoots) {
        if (paths::isInside(path, real) && !paths::isInside(path, root))
            return root + path.substr(real.size());
    }
    return path;
}

/// It holds on to the present text of `path`, which may be edited before the answer comes.
Recounter ServerSession::recounter(bool isToServer, const std::string& path)
{
    const Lock lock(m_mutex);
    const auto pathOf = [this](const std::string& uri) {
        const Lock again(m_mutex);
        return pathOfLocked(uri);
    };
    const auto textOf = [this, path, held = m_files.textOf(path)](const std::string& wanted) {
        Lock again(m_mutex);
        const std::shared_ptr<const std::string> text = held && wanted == path ? held : m_files.textOf(wanted);
        again.unlock();
        return text ? std::optional(*text) : textOnDisk(wanted);
    };
    return { isToServer ? ColumnUnit::Utf16 : m_unit, isToServer ? m_unit : ColumnUnit::Utf16, { pathOf, textOf } };
}

} // namespace ontoscope::lsp::client
