#pragma once

#include "ontology/model/Limits.h"

#include <cstddef>
#include <cstdint>
#include <iosfwd>

// The JSONL host: a request on each line, and a reply on each line, in order. docs/host.md describes the protocol.
namespace ontoscope::host {

inline constexpr std::size_t maximumFrameSize = limits::hostRequest; ///< With its line end.
inline constexpr std::size_t maximumSourceSize = limits::hostSource;
inline constexpr std::size_t maximumReplySize = limits::hostReply; ///< Without its line end.

/// Serves until the input ends, or a line is too long. It parses on the calling thread.
void serve(std::istream& input, std::ostream& output, std::int64_t processId);

} // namespace ontoscope::host
