#include "mcp/protocol/Notifier.h"

#include "engine/providers/FileChanges.h"
#include "mcp/protocol/Resources.h"

namespace ontoscope::mcp {
namespace {

/// A switch of branches may change thousands.
constexpr std::size_t mostNotifiedFiles = 100;

std::pair<std::ptrdiff_t, std::ptrdiff_t> errorsAndWarnings(Resolver& resolver, const std::string& path)
{
    const FileId file = resolver.snapshot().findFile(path);
    const std::vector<Diagnostic> found
        = file == FileId::None ? std::vector<Diagnostic>() : fileDiagnostics(resolver, file);
    return { std::ranges::count(found, Severity::Error, &Diagnostic::severity),
        std::ranges::count(found, Severity::Warning, &Diagnostic::severity) };
}

} // namespace

Notifier::Notifier(Service& service, const std::stop_token& stop)
    : m_service(service)
    , m_caller { service, m_client, stop, [](LogLevel, const Json&) { } }
{
}

void Notifier::run()
{
    constexpr std::array reports
        = { &Notifier::reportDiagnostics, &Notifier::reportReady, &Notifier::reportHealth, &Notifier::reportStale };
    while (const std::optional<Channel> channel = m_service.channels.next(m_caller.stop))
        (this->*reports.at(std::to_underlying(*channel)))();
}

std::vector<FileChange> Notifier::advance(SnapshotPtr& last) const
{
    const SnapshotPtr now = m_service.project.latest();
    if (!now->survey().isComplete)
        return {};
    const SnapshotPtr before = std::exchange(last, now);
    return before && std::ranges::equal(before->roots(), now->roots()) ? filesChangedBetween(*before, *now)
                                                                       : std::vector<FileChange>();
}

void Notifier::offer(std::string_view uriStart)
{
    std::map<std::string, std::string> states;
    for (const ListenerPtr& listener : m_service.listeners.all()) {
        for (const std::string& uri : listener->subscriptions()) {
            if (!uri.starts_with(uriStart))
                continue;
            if (!states.contains(uri))
                states[uri] = resourceState(m_caller, uri);
            listener->offer(uri, states[uri]);
        }
    }
}

void Notifier::reportDiagnostics()
{
    const SnapshotPtr before = m_lastDiagnosed;
    const std::vector<FileChange> changes = advance(m_lastDiagnosed);
    offer(diagnosticsScheme);
    if (changes.empty() || m_service.listeners.all().empty())
        return;
    Resolver old(before);
    Resolver now(m_lastDiagnosed);
    for (const FileChange& change : std::span(changes).first(std::min(changes.size(), mostNotifiedFiles))) {
        const auto [errors, warnings] = errorsAndWarnings(now, change.path);
        const auto [errorsBefore, warningsBefore] = errorsAndWarnings(old, change.path);
        if (errors > errorsBefore || warnings > warningsBefore) {
            m_service.listeners.log(LogLevel::Warning,
                { { "event", "diagnostics_regressed" }, { "file", change.path }, { "errors", errors },
                    { "warnings", warnings }, { "errors_before", errorsBefore },
                    { "warnings_before", warningsBefore } });
        }
    }
}

void Notifier::reportReady()
{
    const SnapshotPtr snapshot = m_service.project.latest();
    if (!snapshot->survey().isComplete || std::ranges::equal(m_readyRoots, snapshot->roots()))
        return;
    m_readyRoots.assign(snapshot->roots().begin(), snapshot->roots().end());
    m_lastDiagnosed = m_lastSeen = snapshot;
    m_service.listeners.log(LogLevel::Info,
        { { "event", "workspace_ready" }, { "roots", m_readyRoots }, { "files", snapshot->projectFiles().size() } });
    offer(statusUri);
}

void Notifier::reportHealth()
{
    for (const ServerStatus& status : m_service.project.servers()->statuses()) {
        const bool hasFailed
            = status.state == ServerStatus::State::Failed && m_failedServers.insert(status.language).second;
        const bool hasRecovered
            = status.state == ServerStatus::State::Ready && m_failedServers.erase(status.language) > 0;
        if (hasFailed || hasRecovered) {
            m_service.listeners.log(hasFailed ? LogLevel::Error : LogLevel::Info,
                { { "event", hasFailed ? "server_crashed" : "server_recovered" }, { "language", status.language },
                    { "server", status.server }, { "detail", status.detail } });
        }
    }
    offer(statusUri);
}

void Notifier::reportStale()
{
    const std::vector<FileChange> changes = advance(m_lastSeen);
    if (changes.empty())
        return;
    Json event = { { "total", changes.size() } };
    for (const FileChange& change : std::span(changes).first(std::min(changes.size(), mostNotifiedFiles)))
        event["files"].push_back(change.path);
    std::unique_lock lock(m_service.staleMutex);
    event["changes"] = m_service.stale["changes"].get<std::size_t>() + 1;
    m_service.stale = event;
    lock.unlock();
    event["event"] = "references_stale";
    m_service.listeners.log(LogLevel::Info, event);
    offer({});
}

} // namespace ontoscope::mcp
