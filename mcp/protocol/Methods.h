#pragma once

#include "mcp/state/Service.h"

// MCP's methods, in the revisions with a handshake and in the stateless one.
namespace ontoscope::mcp {

inline constexpr std::string_view statelessRevision = "2026-07-28";
inline constexpr std::string_view batchingRevision = "2025-03-26";
inline constexpr std::array<std::string_view, 4> handshakeRevisions
    = { "2025-11-25", "2025-06-18", batchingRevision, "2024-11-05" };

inline constexpr auto headerMismatch = static_cast<rpc::ErrorCode>(-32020);
inline constexpr auto unsupportedRevision = static_cast<rpc::ErrorCode>(-32022);

/// The revision that a request names in its `_meta`; null if it names none.
const Json& revisionNamedIn(const Json& params);
bool isStateless(const rpc::Request& request);

/// Why the request cannot be served at all: its era, its `_meta` or its method.
std::optional<rpc::Error> refusalOf(const rpc::Request& request, Client& client);

enum class Pace : std::uint8_t {
    Instant,
    Analysing, ///< It may wait for the index or for a server, and needs the analysis stack.
    Running, ///< It waits for a program of the project's.
};
Pace paceOf(const rpc::Request& request);

/// For a request that has no refusal. It gives nothing for `subscriptions/listen`, which lasts until `stop`.
std::optional<rpc::Result> answerRequest(
    Service& service, Client& client, const rpc::Request& request, const Send& send, const std::stop_token& stop);

} // namespace ontoscope::mcp
