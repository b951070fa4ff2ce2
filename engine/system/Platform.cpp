#include "engine/system/Platform.h"

#ifdef _WIN32
#include <cstdio>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <cerrno>
#include <csignal>
#endif

namespace ontoscope {

#ifdef _WIN32

ByteStreams::ByteStreams()
    : m_formerCodePage(GetConsoleOutputCP())
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(errors, &mode))
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

ByteStreams::~ByteStreams()
{
    std::fflush(stdout);
    SetConsoleOutputCP(m_formerCodePage);
}

bool isProcessAlive(std::int64_t processId)
{
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(processId));
    if (process == nullptr)
        return GetLastError() == ERROR_ACCESS_DENIED;
    const bool isAlive = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return isAlive;
}

#else

ByteStreams::ByteStreams() = default;
ByteStreams::~ByteStreams() = default;

bool isProcessAlive(std::int64_t processId)
{
    return kill(static_cast<pid_t>(processId), 0) == 0 || errno != ESRCH;
}

#endif

} // namespace ontoscope
