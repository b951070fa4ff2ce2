#pragma once

#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace ontoscope::mcp {

/// Names of tools; a trailing `*` matches any rest.
using ToolPatterns = std::vector<std::string_view>;

struct Phase {
    std::string_view name;
    ToolPatterns allowed; ///< Calling one of a later phase moves on to it.
    ToolPatterns forbidden; ///< Unless they can move on.
    ToolPatterns gate; ///< If there are any, no later phase begins before one of them has succeeded.
};

struct PhasePlan {
    std::string_view skill;
    std::vector<Phase> phases;
    ToolPatterns forbidden; ///< In every phase.
};

std::span<const PhasePlan> phasePlans();

/// Follows one client through the phases of a skill. Any thread may call.
class PhaseTracker {
public:
    struct State {
        const PhasePlan* plan = nullptr; ///< Null if no skill is active.
        std::size_t phase = 0;
        bool hasPassedGate = false;
        bool blocks = false;
        std::vector<std::string> history; ///< The latest calls.
    };

    void activate(const PhasePlan& plan, bool blocks);
    /// Gives the state that it ends.
    State deactivate();
    State state() const;

    /// What the client must do before it may call the tool; empty if it may now.
    std::string objection(std::string_view tool) const;
    /// For a call that has succeeded, so that a failed preview permits no write. True if a later phase has begun.
    bool finish(std::string_view tool);

private:
    mutable std::mutex m_mutex;
    State m_state;
};

} // namespace ontoscope::mcp
