#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <string>

namespace ontoscope::mcp {

/// The messages that wait for one HTTP response. Any thread may call.
class Outbox {
public:
    /// A reader that falls this far behind loses the oldest.
    static constexpr std::size_t capacity = 1024;

    /// Nothing is taken after the last. An empty message only closes.
    void push(std::string message, bool isLast);
    /// Waits a moment. If all there will be is there, and is at most one message, it gives that.
    std::optional<std::string> takeOnlyMessage();
    /// Waits a moment, and gives server-sent events, or a comment that finds out whether the reader is still there.
    /// Nothing after the last.
    std::optional<std::string> takeEvents();

private:
    void awaitMessage(std::unique_lock<std::mutex>& lock);

    std::mutex m_mutex;
    std::condition_variable m_pushed;
    std::deque<std::string> m_messages;
    bool m_isClosed = false;
};

} // namespace ontoscope::mcp
