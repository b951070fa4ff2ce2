#pragma once

#include "lsp/client/ServerLaunch.h"

namespace ontoscope::lsp::client {

Json workspaceFoldersOf(const std::vector<std::string>& roots);

/// The parameters of `initialize`.
Json initializeParams(const ServerLaunch& launch, const std::vector<std::string>& roots);

/// The answer to `workspace/configuration`: for each item, its dotted section of the settings, or null.
Json configurationFor(const Json& params, const Json& settings);

} // namespace ontoscope::lsp::client
