#pragma once

#include "mcp/Server.h"

namespace ontoscope::mcp {

/// Why the server must not listen so; empty if it may.
std::string refusalToListen(const HttpOptions& options);

/// For the value of an `Origin` header: a page on loopback, or one that the user has allowed.
bool isAllowedOrigin(const HttpOptions& options, const std::string& origin);

/// For the value of an `Authorization` header. The time that it takes tells nothing of the token.
bool isAuthorised(const HttpOptions& options, const std::string& authorization);

} // namespace ontoscope::mcp
