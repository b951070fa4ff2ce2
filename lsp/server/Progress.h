#pragma once

#include "engine/workspace/Workspace.h"
#include "lsp/rpc/Peer.h"
#include "lsp/rpc/TaskQueue.h"

namespace ontoscope::lsp {

/// Shows the index's progress in the editor. Only the thread that runs `tasks` may call it.
class Progress {
public:
    Progress(rpc::Peer& peer, rpc::TaskQueue& tasks);

    /// Nothing is sent before this.
    void enable();
    void update(IndexProgress progress);

private:
    enum class State : std::uint8_t { Disabled, Idle, AwaitingToken, Shown };

    void requestToken();
    void begin();
    void report();
    void send(rpc::Json value);
    rpc::Json token() const;

    rpc::Peer& m_peer;
    rpc::TaskQueue& m_tasks;
    State m_state = State::Disabled;
    std::optional<IndexProgress> m_latest;
    int m_tokenCount = 0;
    std::size_t m_percentage = 0;
};

} // namespace ontoscope::lsp
