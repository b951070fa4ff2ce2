#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace ontoscope::lsp::client {

/// Where a server is: a command to start, or the address of one that runs.
struct Endpoint {
    std::vector<std::string> command;
    std::string folder;
    std::string address;

    /// Set to have a broker run the command. Runs with the same key and command share it.
    struct Brokerage {
        std::string language;
        std::string key;
        std::chrono::seconds idleTime;
    };
    std::optional<Brokerage> brokerage;
};

struct Address {
    std::string host;
    std::uint16_t port = 0;
};

/// `HOST:PORT`, with an IPv6 host in brackets. Without a host it is this machine.
std::optional<Address> parseAddress(const std::string& text);

} // namespace ontoscope::lsp::client
