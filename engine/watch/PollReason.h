#pragma once

#include <cstdint>
#include <string_view>

namespace ontoscope {

/// Why changes are found by looking at the folders every few seconds, and not as they happen.
enum class PollReason : std::uint8_t { WatchLimit, RemoteFolder, Unsupported };

/// An English sentence, with the remedy if there is one.
std::string_view pollReasonText(PollReason reason);

} // namespace ontoscope
