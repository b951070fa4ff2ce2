#pragma once

#include "lsp/client/transport/Connection.h"

// typescript-language-server pushes diagnostics in stages, without versions, and not at all while a file stays clean,
// so nothing tells when they are complete. The compiler's own server behind it can be asked.
namespace ontoscope::lsp::client {

inline constexpr std::string_view tsserverCommand = "typescript.tsserverRequest";

/// Of an open file, as the protocol's Diagnostics.
Outcome<Json> tsserverDiagnostics(Connection& connection, const std::string& uri, const Deadline& deadline);

} // namespace ontoscope::lsp::client
