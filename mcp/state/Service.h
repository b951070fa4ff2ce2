#pragma once

#include "mcp/skills/Phases.h"
#include "mcp/state/AuditLog.h"
#include "mcp/state/Debouncer.h"
#include "mcp/state/Listeners.h"
#include "mcp/state/Project.h"
#include "mcp/state/Simulations.h"
#include "mcp/state/ToolError.h"

namespace ontoscope::mcp {

/// What all clients of one server share. Each part is safe for any thread.
struct Service {
    explicit Service(ServerOptions serverOptions);

    const ServerOptions options;
    AuditLog audit;
    Listeners listeners;
    Debouncer channels;
    Simulations simulations;
    /// Held by each tool that writes, so that nothing is written between a verdict and its commit.
    std::mutex writing;
    std::mutex staleMutex;
    Json stale; ///< The last files that changed on disk; under `staleMutex`.
    Project project;
};

/// The state of one stdio connection or HTTP session. Stateless HTTP requests share one.
struct Client {
    const ListenerPtr listener = std::make_shared<Listener>();
    PhaseTracker phases;
    std::stop_source gone;

    std::mutex mutex; ///< Guards the rest.
    std::string revision; ///< Empty before `initialize`.
    bool isListening = false;
    std::map<Json, std::stop_source> running; ///< By request id.
};

using ClientPtr = std::shared_ptr<Client>;

} // namespace ontoscope::mcp
