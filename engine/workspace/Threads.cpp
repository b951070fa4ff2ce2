#include "engine/workspace/Threads.h"

#include <QThread>

#include <latch>
#include <memory>
#include <vector>

namespace ontoscope {

unsigned workerCount(unsigned jobs)
{
    return jobs != 0 ? jobs : static_cast<unsigned>(QThread::idealThreadCount());
}

void runOnWorkers(unsigned jobs, const std::function<void()>& work)
{
    std::vector<std::unique_ptr<QThread>> threads(workerCount(jobs));
    // ThreadSanitizer cannot see that QThread::wait() orders what follows it.
    std::latch finished(std::ssize(threads));
    for (auto& thread : threads) {
        thread.reset(QThread::create([&] {
            work();
            finished.count_down();
        }));
        thread->setStackSize(analysisStackSize);
        thread->start();
    }
    finished.wait();
    for (const auto& thread : threads)
        thread->wait();
}

} // namespace ontoscope
