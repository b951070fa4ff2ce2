#include "lsp/server/Publisher.h"
#include "ontology/languages/Language.h"

namespace ontoscope::lsp {
namespace {

constexpr const char* publishMethod = "textDocument/publishDiagnostics";

} // namespace

Publisher::Publisher(
    rpc::Peer& peer, const Documents& documents, const ClientSettings& client, const OutsideFindings& outside)
    : m_peer(peer)
    , m_documents(documents)
    , m_client(client)
    , m_outside(outside)
{
}

void Publisher::documentChanged(const std::string& path)
{
    const bool isOpen = m_documents.open.contains(path);
    m_viewsAreStale = m_viewsAreStale || m_documents.open.size() > (isOpen ? 1 : 0);
    markOpenDocuments();
    if (isOpen) {
        m_edited.insert(path);
    } else if (m_published.contains(path) && !m_faultyManifests.contains(path)) {
        m_peer.notify(publishMethod, { { "uri", m_published[path]["uri"] }, { "diagnostics", Json::array() } });
        m_published.erase(path);
    }
}

void Publisher::diskChanged()
{
    m_manifestsAreStale = true;
    m_viewsAreStale = m_viewsAreStale || !m_documents.open.empty();
    markOpenDocuments();
}

void Publisher::outsideFindingsChanged(const std::string& path)
{
    constexpr const char* refresh = "workspace/diagnostic/refresh";
    m_stale.insert(path);
    if (m_client.pullsDiagnostics && std::ranges::contains(m_client.refreshMethods, refresh))
        m_peer.request(refresh, nullptr);
}

bool Publisher::step(Resolver& resolver)
{
    if (auto& pending = m_edited.empty() ? m_stale : m_edited; !pending.empty()) {
        const std::string path = std::move(pending.extract(pending.begin()).value());
        m_stale.erase(path);
        publishDocument(resolver, path);
        return true;
    }
    if (std::exchange(m_manifestsAreStale, false))
        publishManifests(resolver.snapshot());
    if (std::exchange(m_viewsAreStale, false)) {
        for (const std::string& method : m_client.refreshMethods)
            m_peer.request(method, nullptr);
    }
    return false;
}

void Publisher::markOpenDocuments()
{
    for (const auto& [path, document] : m_documents.open)
        m_stale.insert(path);
}

void Publisher::publishDocument(Resolver& resolver, const std::string& path)
{
    const Wire wire { resolver.snapshot(), m_documents, m_client };
    const FileId file = wire.snapshot.findFile(path);
    if (m_client.pullsDiagnostics || !m_documents.open.contains(path))
        return;
    if (file != FileId::None && !wire.snapshot.head(file).language->isData)
        publish(path, m_outside.mergedWith(wire, path, fileDiagnostics(resolver, file)));
    else if (m_outside.has(path) && !m_faultyManifests.contains(path))
        publish(path, m_outside.mergedWith(wire, path, {}));
}

/// These are pushed to every editor, since none would pull for a file that it has not handed to this server.
void Publisher::publishManifests(const Snapshot& snapshot)
{
    std::map<std::string, std::vector<Diagnostic>> findings;
    for (const std::string& path : std::exchange(m_faultyManifests, {}))
        findings.try_emplace(path);
    for (Diagnostic& finding : manifestDiagnostics(snapshot)) {
        m_faultyManifests.insert(finding.path);
        findings[finding.path].push_back(std::move(finding));
    }
    for (const auto& [path, found] : findings)
        publish(path, Wire { snapshot, m_documents, m_client }.diagnostics(found));
}

void Publisher::publish(const std::string& path, Json diagnostics)
{
    Json params = { { "uri", m_documents.uriOf(path) }, { "diagnostics", std::move(diagnostics) } };
    if (const auto document = m_documents.open.find(path); document != m_documents.open.end())
        params["version"] = document->second.version();
    if (std::exchange(m_published[path], params) != params)
        m_peer.notify(publishMethod, std::move(params));
}

} // namespace ontoscope::lsp
