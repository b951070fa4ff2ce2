#include "engine/workspace/Threads.h"

#include <QThread>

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
    for (auto& thread : threads) {
        thread.reset(QThread::create(work));
        thread->setStackSize(analysisStackSize);
        thread->start();
    }
    for (const auto& thread : threads)
        thread->wait();
}

} // namespace ontoscope
