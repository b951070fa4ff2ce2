#pragma once

#include "engine/providers/Provider.h"
#include "lsp/rpc/Backlog.h"
#include "lsp/rpc/TaskQueue.h"
#include "lsp/server/Capabilities.h"

#include <set>
#include <thread>

namespace ontoscope::lsp {

/// Adds the diagnostics, actions and formatting of outside servers to an editor's session. It waits for them on threads
/// of its own. Only the worker may call it.
class OutsideServers {
public:
    /// Comes on another thread, with the text that was judged.
    using OnJudged
        = std::function<void(const std::string& path, const std::string& text, std::vector<SourcedDiagnostic>)>;

    OutsideServers(
        const ProviderFactory& makeProvider, rpc::Peer& peer, const ClientSettings& client, OnJudged onJudged);
    OutsideServers(const OutsideServers&) = delete;
    OutsideServers& operator=(const OutsideServers&) = delete;
    ~OutsideServers();

    static void advertise(Json& capabilities);
    /// Whether only a server can answer the request.
    static bool answersAlone(const rpc::Call& call);

    void setRoots(std::vector<std::string> roots);
    /// No text closes the document.
    void setText(const std::string& path, const std::optional<std::string>& text);
    void filesChanged(const std::vector<FileChange>& changes);

    /// Both reply later.
    void answer(const rpc::CallPtr& call);
    void addActions(const rpc::CallPtr& call, Json builtIn);

private:
    void judgeLater(const std::string& path);
    void judgeNext();
    void report(const Degraded& degraded);
    Provided<std::string> ask(const rpc::Call& call, std::chrono::seconds timeout, const std::stop_token& edited);
    rpc::Result runCommand(const rpc::Call& call);
    bool applyInEditor(const Json& edit, const std::stop_token& stop);
    Json forEditor(Json edit) const;

    rpc::Peer& m_peer;
    const ClientSettings& m_client;
    const OnJudged m_onJudged;
    std::mutex m_mutex; ///< Guards the next four.
    std::map<std::string, std::string> m_texts;
    std::deque<std::string> m_unjudged;
    std::set<std::pair<std::string, Degradation>> m_reported;
    std::stop_source m_edited; ///< Stopped and replaced by each edit.
    rpc::TaskQueue m_judging;
    rpc::TaskQueue m_requests;
    std::unique_ptr<Provider> m_provider;
    std::jthread m_judge;
    std::jthread m_asker;
};

} // namespace ontoscope::lsp
