#pragma once

#include "lsp/client/ServerChoices.h"

namespace CLI {
class App;
}

// How each mode lets its user choose what to draw on: language servers and libraries.
namespace ontoscope::commands {

using lsp::client::ServerArguments;

/// `--server`, `--config` and the rest. With `takesBareServers`, `--server` may be left out before a SERVER.
void addServerOptions(CLI::App& command, ServerArguments& arguments, bool takesBareServers = false);
/// `--no-libraries`, which holds for the whole program.
void addLibraryOption(CLI::App& command);

/// Grants the trust that the arguments give. Throws a Failure if they are faulty.
ProviderOptions providerOptions(const ServerArguments& arguments);
/// The same, for a caller that supplies only the options' event handlers.
ProviderFactory providerFactory(const ServerArguments& arguments);

} // namespace ontoscope::commands
