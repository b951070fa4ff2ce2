#pragma once

#include "mcp/protocol/Protocol.h"
#include "ontology/model/Limits.h"

namespace ontoscope::mcp {

/// Asked several times a second.
using ShouldStop = std::function<bool()>;
inline constexpr std::chrono::milliseconds stopCheckInterval(50);
inline constexpr std::size_t largestMessage = limits::mcpMessage;

/// One message a line. At the end of the input, calls that are under way get a while to answer.
void serveStdio(Protocol& protocol, const ShouldStop& shouldStop);

/// Streamable HTTP. It prints its address on stderr; the error says why it could not listen.
std::expected<void, std::string> serveHttp(
    Protocol& protocol, const HttpOptions& options, const ShouldStop& shouldStop);

} // namespace ontoscope::mcp
