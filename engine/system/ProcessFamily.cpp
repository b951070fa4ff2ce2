#include "engine/system/ProcessFamily.h"

#include <QProcess>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <array>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace ontoscope {

#ifdef Q_OS_WIN

ProcessFamily::ProcessFamily(QProcess& process)
    : m_job(CreateJobObjectW(nullptr, nullptr))
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits {};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    // It starts suspended, so that it has no children before it is in the job.
    process.setCreateProcessArgumentsModifier([this](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED;
        m_startedProcess = arguments->processInformation;
    });
    QObject::connect(&process, &QProcess::started, [this] {
        const auto* started = static_cast<const PROCESS_INFORMATION*>(m_startedProcess);
        AssignProcessToJobObject(m_job, started->hProcess);
        ResumeThread(started->hThread);
    });
}

ProcessFamily::~ProcessFamily()
{
    if (m_job)
        CloseHandle(m_job);
}

bool ProcessFamily::isValid() const
{
    return m_job != nullptr;
}

#else

namespace {

/// Neither end may reach another child, which would keep the pipe open after our death.
bool openPrivatePipe(std::array<int, 2>& ends)
{
#ifdef Q_OS_DARWIN
    return pipe(ends.data()) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0
        && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
#else
    return pipe2(ends.data(), O_CLOEXEC) == 0;
#endif
}

/// Starts the leader of a new process group, which kills the group once its input closes. No handler of ours runs on
/// SIGKILL, but the system still closes our end of that pipe. Zero on failure.
pid_t spawnKeeper(int input)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    const std::array<const char*, 4> arguments { "sh", "-c", "trap '' HUP INT TERM; read line; kill -9 0", nullptr };
    std::array<char*, 1> environment {};
    pid_t keeper = 0;
    const int error = posix_spawn(
        &keeper, "/bin/sh", &files, &attributes, const_cast<char**>(arguments.data()), environment.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error == 0 ? keeper : 0;
}

} // namespace

ProcessFamily::ProcessFamily(QProcess& process)
{
    std::array<int, 2> ends {};
    if (!openPrivatePipe(ends))
        return;
    m_keeper = spawnKeeper(ends[0]);
    m_lifeline = ends[1];
    close(ends[0]);
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::UseVFork
        | QProcess::UnixProcessFlag::ResetSignalHandlers | QProcess::UnixProcessFlag::CloseFileDescriptors);
    process.setChildProcessModifier([&process, group = m_keeper] {
        if (setpgid(0, group) != 0)
            process.failChildProcessModifier("setpgid", errno);
    });
}

ProcessFamily::~ProcessFamily()
{
    if (m_keeper > 0) {
        kill(-m_keeper, SIGKILL);
        while (waitpid(m_keeper, nullptr, 0) < 0 && errno == EINTR) { }
    }
    if (m_lifeline >= 0)
        close(m_lifeline);
}

bool ProcessFamily::isValid() const
{
    return m_keeper > 0;
}

#endif

} // namespace ontoscope
