#pragma once

#include "engine/providers/Provider.h"

#include <condition_variable>

namespace ontoscope::lsp::client {

/// Why there is no answer.
struct Lapse {
    Degradation reason;
    std::string detail; ///< Follows the server's name: "did not answer".
};

template<typename Value = void>
using Outcome = std::expected<Value, Lapse>;

inline std::unexpected<Lapse> lapse(Degradation reason, std::string detail)
{
    return std::unexpected(Lapse { reason, std::move(detail) });
}

using Clock = std::chrono::steady_clock;

/// Patience that is running.
struct Deadline {
    explicit Deadline(const Patience& patience)
        : at(Clock::now() + std::min<std::chrono::milliseconds>(patience.timeout, std::chrono::days(1)))
        , stop(patience.stop)
    {
    }

    bool hasPassed() const { return stop.stop_requested() || Clock::now() >= at; }

    /// False if the deadline, or `sooner`, came before the condition held.
    template<typename Condition>
    bool wait(std::condition_variable_any& changed, std::unique_lock<std::mutex>& lock, const Condition& condition,
        Clock::time_point sooner = Clock::time_point::max()) const
    {
        return changed.wait_until(lock, stop, std::min(at, sooner), condition);
    }

    Clock::time_point at;
    std::stop_token stop;
};

} // namespace ontoscope::lsp::client
