#pragma once

#include "engine/providers/Provider.h"

#include <cstdint>
#include <optional>
#include <string>

namespace ontoscope::lsp {

struct ServerOptions {
    std::string version;
    /// The session ends when this process does. `initialize` may name one too.
    std::optional<std::int64_t> clientProcessId;
    std::string explorerProgram; ///< What "Show in Ontoscope" starts; empty if this build has no window.
    ProviderFactory makeProvider; ///< Empty unless the user has asked for outside servers.
};

/// Serves one editor on standard input and output. It ends the process itself, with the status that the protocol asks
/// for, so that an editor never waits for running analysis or for a large index to be freed.
[[noreturn]] int runServer(const ServerOptions& options);

} // namespace ontoscope::lsp
