#pragma once

#include "lsp/rpc/Json.h"

#include <vector>

namespace ontoscope::lsp::client {

using rpc::Json;

/// How to reach one server, and what to tell it.
struct ServerLaunch {
    std::string language;
    std::string name; ///< "gopls", or the address.
    std::vector<std::string> command;
    std::string address; ///< In place of a command.
    Json initializationOptions = Json::object();
    Json settings = Json::object();
    bool pushesBesidePull = false;
    bool isNamed = false; ///< By the user, so it needs no trusted folder.
    std::string whyMissing; ///< Empty if it can be started.
};

} // namespace ontoscope::lsp::client
