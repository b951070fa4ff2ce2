#pragma once

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>

namespace ontoscope::mcp {

enum class Channel : std::uint8_t { Diagnostics, Ready, Health, Stale };

/// Gathers the events of each channel into one. The delay runs from the first of them, so that a steady stream of
/// events cannot hold a notification back. Any thread may call.
class Debouncer {
public:
    void raise(Channel channel);
    /// Waits until a channel is due; none once a stop is requested.
    std::optional<Channel> next(const std::stop_token& stop);

private:
    std::mutex m_mutex;
    std::condition_variable_any m_raised;
    std::map<Channel, std::chrono::steady_clock::time_point> m_due;
};

} // namespace ontoscope::mcp
