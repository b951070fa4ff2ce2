#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>

namespace ontoscope::rpc {

/// Tasks that one thread runs in the order they were posted. Any thread may post.
class TaskQueue {
public:
    using Task = std::function<void()>;

    void post(Task task);
    /// Runs the task once nothing else is queued. It replaces an earlier idle task that has not started.
    void postWhenIdle(Task task);

    /// Runs tasks, and waits for more, until a stop is requested.
    void run(const std::stop_token& stop);

private:
    Task take(const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_posted;
    std::deque<Task> m_tasks;
    Task m_idleTask;
};

} // namespace ontoscope::rpc
