#pragma once

#include <chrono>
#include <expected>
#include <string>
#include <vector>

namespace ontoscope::lsp::client {

struct BrokerOptions {
    std::string name; ///< Of its socket.
    std::string root;
    std::string language;
    std::vector<std::string> command;
    std::chrono::seconds idleTime {};
};

/// Keeps one server running for one run after another, until it is stopped, has been idle too long, or its server ends.
/// It runs the application's event loop. The error says why it could not start.
std::expected<void, std::string> runBroker(const BrokerOptions& options);

} // namespace ontoscope::lsp::client
