#pragma once

#include "engine/providers/Provider.h"

namespace ontoscope::mcp {

struct HttpOptions {
    std::string address = "127.0.0.1";
    int port = 8080; ///< Zero takes a free one.
    std::string token; ///< Empty asks for none.
    std::vector<std::string> origins; ///< Allowed beside those on loopback.
};

struct ServerOptions {
    std::string version;
    std::vector<std::string> roots; ///< If there are any, tools can open nothing outside them.
    bool listsCoreToolsOnly = false;
    bool usesCache = true;
    std::string auditLog;
    std::string logLevel = "info";
    std::optional<HttpOptions> http; ///< Without it, stdio.
    ProviderOptions servers;
    ProviderFactory makeProvider; ///< Empty for no language servers.
};

/// Serves until the input ends or a signal asks it to stop. The error says why it could not start.
std::expected<void, std::string> runServer(const ServerOptions& options);

} // namespace ontoscope::mcp
