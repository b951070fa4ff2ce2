#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace ontoscope::rpc {

/// One thread that runs tasks in the order they were posted. Any thread may post. The destructor waits for the
/// running task and drops the rest.
class OrderedWorker {
public:
    using Task = std::function<void()>;

    OrderedWorker();

    void post(Task task);

    /// Runs the task once nothing else is queued. It replaces an earlier idle task that has not started.
    void postWhenIdle(Task task);

    /// False if tasks remain when the time is up.
    bool waitUntilIdle(std::chrono::milliseconds limit);

private:
    void run(const std::stop_token& stop);
    bool hasWork() const { return !m_tasks.empty() || m_idleTask; }

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::deque<Task> m_tasks;
    Task m_idleTask;
    bool m_running = false;
    std::jthread m_thread; // Last, so that it stops first.
};

} // namespace ontoscope::rpc
