#include "lsp/rpc/TaskQueue.h"

#include <utility>

namespace ontoscope::rpc {

void TaskQueue::post(Task task)
{
    const std::scoped_lock lock(m_mutex);
    m_tasks.push_back(std::move(task));
    m_posted.notify_one();
}

void TaskQueue::postWhenIdle(Task task)
{
    const std::scoped_lock lock(m_mutex);
    m_idleTask = std::move(task);
    m_posted.notify_one();
}

void TaskQueue::run(const std::stop_token& stop)
{
    while (const Task task = take(stop))
        task();
}

TaskQueue::Task TaskQueue::take(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    m_posted.wait(lock, stop, [this] { return !m_tasks.empty() || m_idleTask; });
    if (stop.stop_requested())
        return nullptr;
    if (m_tasks.empty())
        return std::exchange(m_idleTask, nullptr);
    Task task = std::move(m_tasks.front());
    m_tasks.pop_front();
    return task;
}

} // namespace ontoscope::rpc
