#include "lsp/rpc/Stdio.h"

#include <array>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

namespace ontoscope::rpc {

GuardedStdout::GuardedStdout()
    : m_stream(fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "wb"))
{
    // Text that is still in stdout's buffer is not flushed first: it belongs on standard error too.
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::signal(SIGPIPE, SIG_IGN);
}

GuardedStdout::~GuardedStdout()
{
    if (!m_stream)
        return;
    std::fflush(stdout);
    dup2(fileno(m_stream), STDOUT_FILENO);
    std::fclose(m_stream);
}

bool GuardedStdout::write(std::string_view bytes)
{
    return m_stream && std::fwrite(bytes.data(), 1, bytes.size(), m_stream) == bytes.size()
        && std::fflush(m_stream) == 0;
}

std::string readStdin()
{
    std::array<char, 65536> buffer;
    ssize_t count = 0;
    do {
        count = read(STDIN_FILENO, buffer.data(), buffer.size());
    } while (count < 0 && errno == EINTR);
    return { buffer.data(), count < 0 ? 0 : static_cast<std::size_t>(count) };
}

} // namespace ontoscope::rpc
