#pragma once

#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace ontoscope::views {

/// The threads on which the explorer asks the engine. Call it from the GUI thread; its destructor waits for them.
class Tasks : public QObject {
public:
    /// Runs on a worker, and returns what to do on the GUI thread.
    using Job = std::function<std::function<void()>()>;

    Tasks();

    void start(Job job);
    /// Every job has ended and delivered.
    bool isIdle() const { return m_pending == 0; }

private:
    int m_pending = 0;
    QThreadPool m_pool;
};

/// One question that is asked again and again. Asking, cancelling or destroying it stops the earlier work and drops
/// its answer, so a late answer never replaces a newer one or reaches an owner that is gone.
class LatestQuery {
public:
    explicit LatestQuery(Tasks& tasks)
        : m_tasks(tasks)
    {
    }
    LatestQuery(const LatestQuery&) = delete;
    LatestQuery& operator=(const LatestQuery&) = delete;
    ~LatestQuery() { m_stop.request_stop(); }

    /// `work` takes a std::stop_token, and must own all that it reads. `deliver` takes its result.
    template<typename Work, typename Deliver>
    void run(Work work, const Deliver& deliver)
    {
        cancel();
        m_tasks.start([work = std::move(work), deliver, stop = m_stop.get_token()]() -> std::function<void()> {
            if (stop.stop_requested())
                return {};
            return [answer = std::make_shared<decltype(work(stop))>(work(stop)), deliver, stop] {
                if (!stop.stop_requested())
                    deliver(std::move(*answer));
            };
        });
    }

    void cancel() { std::exchange(m_stop, {}).request_stop(); }

private:
    Tasks& m_tasks;
    std::stop_source m_stop;
};

} // namespace ontoscope::views
