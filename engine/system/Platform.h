#pragma once

#include <cstdint>

// What Windows and POSIX systems do differently, and neither Qt nor the standard library hides.
namespace ontoscope {

/// While this exists, the standard streams carry bytes unchanged, and a terminal reads them as UTF-8 with escape
/// sequences. Only Windows needs to be told.
class ByteStreams {
public:
    ByteStreams();
    ~ByteStreams();
    ByteStreams(const ByteStreams&) = delete;
    ByteStreams& operator=(const ByteStreams&) = delete;

private:
    [[maybe_unused]] unsigned m_formerCodePage = 0;
};

/// True too for a process that belongs to another user.
bool isProcessAlive(std::int64_t processId);

} // namespace ontoscope
