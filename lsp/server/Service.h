#pragma once

#include "engine/queries/SearchIndex.h"
#include "lsp/server/Methods.h"
#include "lsp/server/Progress.h"
#include "lsp/server/Publisher.h"
#include "lsp/server/outside/OutsideServers.h"

#include <thread>

namespace ontoscope::lsp {

/// Owns the workspace, and applies edits and answers requests on one worker, in the order they came.
///
/// A request that needs the index is set aside until that is ready, so edits never pile up behind it. If its document
/// is edited meanwhile, its positions no longer hold and it fails with ContentModified.
class Service {
public:
    /// Starts to index the client's folders. Without `makeProvider`, no outside server is used.
    Service(rpc::Peer& peer, ClientSettings client, const ProviderFactory& makeProvider);
    Service(const Service&) = delete;
    Service& operator=(const Service&) = delete;
    ~Service();

    /// The only function for other threads than the worker.
    void post(rpc::CallPtr call);

private:
    struct WaitingRequest {
        rpc::CallPtr call;
        SourceFilePtr document; ///< As it was when the request came.
    };

    void dispatch(const rpc::CallPtr& call);
    void receiveRequest(const rpc::CallPtr& call);
    void reply(const rpc::CallPtr& call, rpc::Result builtIn);
    void reviewWaitingRequests();
    void reviewOnceIndexed();

    void receiveNotification(const rpc::Call& call);
    void initialized(const Json& params);
    void didOpen(const Json& params);
    void didChange(const Json& params);
    void didSave(const Json& params);
    void didClose(const Json& params);
    void didChangeWatchedFiles(const Json& params);
    void didChangeWorkspaceFolders(const Json& params);

    void openRoots();
    void documentChanged(const std::string& path);
    void judgedOutside(const std::string& path, const std::string& text, std::vector<SourcedDiagnostic> found);
    void publishWhenIdle();
    Resolver& resolverFor(SnapshotPtr snapshot);

    rpc::Peer& m_peer;
    const ClientSettings m_client;
    Documents m_documents;
    rpc::TaskQueue m_tasks;
    rpc::TaskQueue m_waits; ///< For the thread that waits for the index in the worker's stead.
    Progress m_progress;
    OutsideFindings m_outsideFindings;
    std::unique_ptr<OutsideServers> m_outside; ///< May be null.
    Publisher m_publisher;
    std::vector<WaitingRequest> m_waiting;
    std::unique_ptr<Resolver> m_resolver;
    SearchIndex m_searchIndex;
    Workspace m_workspace;
    std::stop_source m_stop;
    std::jthread m_worker;
    std::jthread m_waiter;
};

} // namespace ontoscope::lsp
