#include "tests/support/Processes.h"

#include <QFile>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>
#endif

namespace ontoscope::test {

bool isProcessRunning(std::int64_t id)
{
#ifdef Q_OS_WIN
    const HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(id));
    const bool isRunning = process && WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return isRunning;
#else
    QFile status(QStringLiteral("/proc/%1/stat").arg(id));
    const bool isZombie = status.open(QIODevice::ReadOnly) && status.readAll().contains(") Z ");
    return id > 0 && kill(static_cast<pid_t>(id), 0) == 0 && !isZombie;
#endif
}

} // namespace ontoscope::test
