#pragma once

#include "engine/providers/Provider.h"

// Reads the servers that a user names. Errors are sentences for that user.
namespace ontoscope::lsp::client {

inline constexpr unsigned mostRequestWorkers = 256;

/// What a command line says.
struct ServerArguments {
    /// Each is `LANGUAGE:PROGRAM,ARG,…`, `LANGUAGE@HOST:PORT`, a bare `LANGUAGE` for its usual server, or `auto`.
    /// Together they may also be `LANGUAGE PROGRAM ARG…`.
    std::vector<std::string> servers;
    std::string config; ///< A file of servers.
    std::string mergeConfig; ///< The same, laid over the detected ones.
    std::vector<std::string> trusted; ///< Folders to trust for this run.
    bool usesBroker = false;
    unsigned brokerIdleSeconds = 0; ///< Zero takes the default.
    unsigned requestWorkers = 0; ///< Zero takes `lsp_request_workers` from a file, or the default.

    bool namesServers() const { return !servers.empty() || !config.empty() || !mergeConfig.empty(); }
};

/// Detects servers if none is named, and with `auto` or `mergeConfig`. Also grants the trust.
std::expected<ProviderOptions, std::string> providerOptionsFrom(const ServerArguments& arguments);

} // namespace ontoscope::lsp::client
