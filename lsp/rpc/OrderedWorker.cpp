#include "lsp/rpc/OrderedWorker.h"

#include <utility>

namespace ontoscope::rpc {

OrderedWorker::OrderedWorker()
    : m_thread([this](const std::stop_token& stop) { run(stop); })
{
}

void OrderedWorker::post(Task task)
{
    const std::scoped_lock lock(m_mutex);
    m_tasks.push_back(std::move(task));
    m_changed.notify_all();
}

void OrderedWorker::postWhenIdle(Task task)
{
    const std::scoped_lock lock(m_mutex);
    m_idleTask = std::move(task);
    m_changed.notify_all();
}

bool OrderedWorker::waitUntilIdle(std::chrono::milliseconds limit)
{
    std::unique_lock lock(m_mutex);
    return m_changed.wait_for(lock, limit, [this] { return !m_running && !hasWork(); });
}

void OrderedWorker::run(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    while (m_changed.wait(lock, stop, [this] { return hasWork(); }) && !stop.stop_requested()) {
        Task task = std::exchange(m_tasks.empty() ? m_idleTask : m_tasks.front(), nullptr);
        if (!m_tasks.empty())
            m_tasks.pop_front();
        m_running = true;
        lock.unlock();
        std::exchange(task, nullptr)();
        lock.lock();
        m_running = false;
        m_changed.notify_all();
    }
}

} // namespace ontoscope::rpc
