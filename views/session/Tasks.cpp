#include "views/session/Tasks.h"

#include "engine/workspace/Threads.h"

namespace ontoscope::views {

Tasks::Tasks()
{
    // More than there are panes, so that a long job never keeps a short one waiting.
    m_pool.setMaxThreadCount(12);
    m_pool.setStackSize(analysisStackSize);
}

void Tasks::start(Job job)
{
    ++m_pending;
    m_pool.start([this, job = std::move(job)] {
        QMetaObject::invokeMethod(
            this,
            [this, deliver = job()] {
                if (deliver)
                    deliver();
                --m_pending;
            },
            Qt::QueuedConnection);
    });
}

} // namespace ontoscope::views
