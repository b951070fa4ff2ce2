#pragma once

#include <cstdint>

namespace ontoscope::test {

/// False for one that has ended, even if nobody has collected it yet.
bool isProcessRunning(std::int64_t id);

} // namespace ontoscope::test
