#include "mcp/state/Service.h"

namespace ontoscope::mcp {

Service::Service(ServerOptions serverOptions)
    : options(std::move(serverOptions))
    , audit(options.auditLog)
    , stale({ { "changes", 0 }, { "total", 0 }, { "files", Json::array() } })
    , project(options,
          {
              .onSnapshot =
                  [this] {
                      channels.raise(Channel::Diagnostics);
                      channels.raise(Channel::Stale);
                  },
              .onIndexed = [this] { channels.raise(Channel::Ready); },
              .onServerStatus = [this] { channels.raise(Channel::Health); },
              .onServerDiagnostics = [this] { channels.raise(Channel::Diagnostics); },
          })
{
}

} // namespace ontoscope::mcp
