#pragma once

#include <QtGlobal>

class QProcess;

namespace ontoscope {

/// Ties a child and its descendants to this object: they are killed when it is destroyed, or when our process ends in
/// any way. On Unix the family is a process group, so a daemon that starts a session of its own leaves it.
class ProcessFamily {
public:
    /// To create before the process is started.
    explicit ProcessFamily(QProcess& process);
    ProcessFamily(const ProcessFamily&) = delete;
    ProcessFamily& operator=(const ProcessFamily&) = delete;
    ~ProcessFamily();

    /// False if the system refused; the process must then not be started.
    bool isValid() const;

private:
#ifdef Q_OS_WIN
    void* m_job = nullptr;
    void* m_startedProcess = nullptr;
#else
    int m_keeper = 0;
    int m_lifeline = -1;
#endif
};

} // namespace ontoscope
