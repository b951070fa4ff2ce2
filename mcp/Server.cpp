#include "mcp/Server.h"

#include "mcp/transport/HttpGuards.h"
#include "mcp/transport/Transports.h"

#include <atomic>
#include <csignal>

namespace ontoscope::mcp {
namespace {

std::atomic_bool wasSignalled = false;

} // namespace

std::expected<void, std::string> runServer(const ServerOptions& options)
{
    if (const std::string refusal = options.http ? refusalToListen(*options.http) : ""; !refusal.empty())
        return std::unexpected(refusal);
    // A commit that is under way must end first, so a signal only asks.
    for (const int signal : { SIGINT, SIGTERM })
        std::signal(signal, [](int) { wasSignalled = true; });
    const ShouldStop shouldStop = [] { return wasSignalled.load(); };
    try {
        Service service(options);
        Protocol protocol(service);
        if (options.http)
            return serveHttp(protocol, *options.http, shouldStop);
        serveStdio(protocol, shouldStop);
        return {};
    } catch (const ToolError& error) {
        return std::unexpected(error.what());
    }
}

} // namespace ontoscope::mcp
