#pragma once

#include <cstddef>
#include <functional>

namespace ontoscope {

/// Lowering and resolving recurse up to stated limits, which need this much stack. Give it to any thread that parses
/// or queries (QThread::setStackSize, QThreadPool::setStackSize).
inline constexpr unsigned analysisStackSize = 32U << 20U;

/// Zero means one for each core.
unsigned workerCount(unsigned jobs);

/// Runs `work` on that many threads with the analysis stack, and waits for them all.
void runOnWorkers(unsigned jobs, const std::function<void()>& work);

} // namespace ontoscope
