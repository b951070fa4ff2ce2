#pragma once

#include "lsp/server/outside/OutsideFindings.h"

#include <set>

namespace ontoscope::lsp {

/// Keeps what an editor shows without asking in step with the workspace, one small step at a time, so that requests
/// can run in between. Only the worker may call it.
class Publisher {
public:
    Publisher(
        rpc::Peer& peer, const Documents& documents, const ClientSettings& client, const OutsideFindings& outside);

    /// A buffer was opened, edited or closed, which may change the findings of every other one.
    void documentChanged(const std::string& path);
    void diskChanged();
    void outsideFindingsChanged(const std::string& path);

    /// False once nothing is left to do.
    bool step(Resolver& resolver);

private:
    void markOpenDocuments();
    void publishDocument(Resolver& resolver, const std::string& path);
    void publishManifests(const Snapshot& snapshot);
    void publish(const std::string& path, Json diagnostics);

    rpc::Peer& m_peer;
    const Documents& m_documents;
    const ClientSettings& m_client;
    const OutsideFindings& m_outside;

    std::set<std::string> m_edited;
    std::set<std::string> m_stale;
    bool m_manifestsAreStale = false;
    bool m_viewsAreStale = false;
    std::set<std::string> m_faultyManifests;
    std::map<std::string, Json> m_published; ///< The last parameters sent for each path.
};

} // namespace ontoscope::lsp
