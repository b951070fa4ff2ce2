#pragma once

#include "engine/providers/Provider.h"

namespace ontoscope::lsp::client {

/// The provider that talks to real language servers. It needs a QCoreApplication, but not its event loop.
std::unique_ptr<Provider> makeServerPool(ProviderOptions options);

} // namespace ontoscope::lsp::client
