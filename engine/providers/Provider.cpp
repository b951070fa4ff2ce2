#include "engine/providers/Provider.h"

#include "engine/workspace/Threads.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

namespace ontoscope {

std::string_view degradationName(Degradation reason)
{
    constexpr std::array names { "unsupported_capability", "request_interface_unavailable", "session_unavailable",
        "timeout", "no_signal" };
    return names.at(std::to_underlying(reason));
}

std::string_view serverStateName(ServerStatus::State state)
{
    constexpr std::array names { "missing", "untrusted", "idle", "starting", "busy", "ready", "failed" };
    return names.at(std::to_underlying(state));
}

std::map<std::string, Provided<std::string>> Provider::requestAll(const std::map<std::string, ServerRequest>& requests)
{
    constexpr std::size_t mostWaitingThreads = 16;
    std::map<std::string, Provided<std::string>> answers;
    std::mutex mutex;
    auto next = requests.begin();
    runOnWorkers(static_cast<unsigned>(std::clamp<std::size_t>(requests.size(), 1, mostWaitingThreads)), [&] {
        for (std::unique_lock lock(mutex); next != requests.end();) {
            const auto& [key, asked] = *next++;
            lock.unlock();
            Provided<std::string> answer = request(asked);
            lock.lock();
            answers.emplace(key, std::move(answer));
        }
    });
    return answers;
}

} // namespace ontoscope
