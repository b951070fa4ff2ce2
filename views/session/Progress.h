#pragma once

#include <cstddef>
#include <cstdint>

namespace ontoscope::views {

struct Progress {
    enum class Phase : std::uint8_t { Closed, Discovering, Reading, Resolving, Updating, Ready, Cancelled };

    Phase phase = Phase::Closed;
    std::size_t done = 0;
    std::size_t total = 0;

    bool isBusy() const { return phase > Phase::Closed && phase < Phase::Ready; }
    bool canBeCancelled() const { return isBusy() && phase != Phase::Updating; }
};

} // namespace ontoscope::views
