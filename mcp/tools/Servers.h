#pragma once

#include "mcp/tools/Call.h"

// How tools use language servers: to add to the engine's answer, or in its place.
namespace ontoscope::mcp {

/// Null unless a server for the file is installed and allowed to start.
Provider* usableServer(Call& call, const std::string& path);
/// Fails if servers are switched off.
Provider& requiredServers(Call& call);
Patience patienceOf(const Call& call);

/// Says in `meta` why a server added nothing.
void noteDegraded(Call& call, const Degraded& degraded);
/// For an answer that only a server could give: fails, saying which is missing and why.
[[noreturn]] void failWithoutServer(Call& call, const Degraded& degraded);

/// A request about the call's file that only a server can answer.
Json askServer(Call& call, const char* method, const Json& params = Json::object());
Json askServer(Call& call, ServerRequest request);
/// The call's position or range, as parameters of the LSP.
Json positionParams(Call& call);
Json rangeParams(Call& call);

/// The engine's and the servers', for some files.
std::vector<SourcedDiagnostic> diagnosticsOf(Call& call, const std::vector<std::string>& paths);

} // namespace ontoscope::mcp
