#pragma once

#include "lsp/client/transport/Endpoint.h"

#include <QString>

#include <memory>

class QLocalSocket;

// Finds and reaches the user's brokers. A caller's first line on a broker's socket is `status`, `stop` or `attach`;
// after `attach`, a broker that is free says `ok` and speaks LSP from then on. These functions wait, for seconds at
// most.
namespace ontoscope::lsp::client {

/// A broker's last message to the run that is attached; `reason` says how its server ended.
inline constexpr std::string_view brokerEndNotification = "$/ontoscope/serverEnded";

struct BrokerStatus {
    std::string name; ///< Of its socket.
    std::string root;
    std::string language;
    std::vector<std::string> command;
    std::int64_t processId = 0;
    std::int64_t serverProcessId = 0;
    bool isInUse = false;
    std::int64_t uptimeSeconds = 0;
    std::int64_t idleSeconds = 0;
};

/// In a folder that only the user can enter.
QString brokerSocketPath(const std::string& name);

/// Starts the endpoint's broker if none runs. Null if it cannot be reached, or another run is using it.
std::unique_ptr<QLocalSocket> attachToBroker(const Endpoint& endpoint);

std::vector<BrokerStatus> runningBrokers();
/// True once it and its server have ended.
bool stopBroker(const std::string& name);

} // namespace ontoscope::lsp::client
