#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace ontoscope::lsp {

struct ServerOptions {
    std::string version;
    /// The session ends when this process does. `initialize` may name one too.
    std::optional<std::int64_t> clientProcessId;
};

/// Serves one editor on standard input and output, and returns the process's exit status. If analysis is still
/// running then, it ends the process with that status instead of waiting.
int runServer(const ServerOptions& options);

} // namespace ontoscope::lsp
