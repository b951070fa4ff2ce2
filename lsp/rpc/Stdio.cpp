#include "lsp/rpc/Stdio.h"

#include <array>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>
#ifdef _WIN32
#include <io.h>
#include <windows.h>
#endif

namespace ontoscope::rpc {
namespace {

/// A second descriptor of standard output. Child processes do not inherit it, and losing its reader is no signal.
int duplicateStdout()
{
#ifdef _WIN32
    const int copy = dup(STDOUT_FILENO);
    SetHandleInformation(reinterpret_cast<HANDLE>(_get_osfhandle(copy)), HANDLE_FLAG_INHERIT, 0);
    return copy;
#else
    std::signal(SIGPIPE, SIG_IGN);
    return fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
#endif
}

} // namespace

GuardedStdout::GuardedStdout()
    : m_stream(fdopen(duplicateStdout(), "wb"))
{
    // Text that is still in stdout's buffer is not flushed first: it belongs on standard error too.
    dup2(STDERR_FILENO, STDOUT_FILENO);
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
