#pragma once

#include "engine/changes/ChangeSet.h"

#include <deque>
#include <memory>
#include <mutex>

namespace ontoscope::mcp {

/// Changes that exist only in memory. No other simulation and no query sees them.
struct Simulation {
    std::string id;
    std::mutex mutex; ///< Guards the rest.
    std::string_view status = "created"; ///< Then "mutated", "evaluated", and "committed" or "discarded".
    ChangeSet changes;
    int editCount = 0;

    bool hasEnded() const { return status == "committed" || status == "discarded"; }
};

using SimulationPtr = std::shared_ptr<Simulation>;

/// Any thread may call.
class Simulations {
public:
    /// Beyond it, the one that was used longest ago is dropped.
    static constexpr std::size_t limit = 256;

    SimulationPtr create();
    /// Throws ToolError if there is none.
    SimulationPtr find(const std::string& id);
    bool destroy(const std::string& id);

private:
    std::mutex m_mutex;
    std::deque<SimulationPtr> m_all; ///< The most recently used last.
};

/// Cannot be guessed.
std::string randomId();

} // namespace ontoscope::mcp
