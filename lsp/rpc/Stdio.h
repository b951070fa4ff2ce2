#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace ontoscope::rpc {

/// Keeps the process's standard output for a protocol. While this exists, whatever else is printed there, by any
/// library or child process, goes to standard error.
class GuardedStdout {
public:
    GuardedStdout();
    ~GuardedStdout();
    GuardedStdout(const GuardedStdout&) = delete;
    GuardedStdout& operator=(const GuardedStdout&) = delete;

    /// Writes and flushes. False if the reader is gone.
    bool write(std::string_view bytes);

private:
    std::FILE* m_stream;
};

/// Waits for bytes on standard input and returns those that have arrived; none at its end.
std::string readStdin();

} // namespace ontoscope::rpc
