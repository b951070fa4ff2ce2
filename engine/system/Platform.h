#pragma once

#include <cstdint>
#include <string>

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

/// That of this program, with links resolved; empty if the system does not tell. Qt knows it only with an application.
std::string executablePath();

/// True too for a process that belongs to another user.
bool isProcessAlive(std::int64_t processId);

} // namespace ontoscope
