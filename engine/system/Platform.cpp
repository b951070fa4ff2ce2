#include "engine/system/Platform.h"
#include "engine/files/NativePath.h"

#ifdef _WIN32
#include <cstdio>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <cerrno>
#include <csignal>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>

namespace ontoscope {

std::string executablePath()
{
#ifdef _WIN32
    std::array<wchar_t, 32768> name {};
    GetModuleFileNameW(nullptr, name.data(), name.size());
#elifdef __APPLE__
    std::array<char, 4096> name {};
    std::uint32_t size = name.size();
    _NSGetExecutablePath(name.data(), &size);
#else
    constexpr auto name = std::to_array("/proc/self/exe");
#endif
    std::error_code error;
    return enginePath(std::filesystem::canonical(name.data(), error));
}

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
