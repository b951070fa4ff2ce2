#include "engine/system/Display.h"

#include <QByteArray>
#include <QFileInfo>
#include <QStandardPaths>
#include <QtEnvironmentVariables>
#include <QtSystemDetection>

#include <algorithm>
#include <array>

namespace ontoscope {

bool canShowWindow()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return std::ranges::any_of(std::array { "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM" },
        [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#else
    return true;
#endif
}

bool hasScreen()
{
    return canShowWindow() && !qgetenv("QT_QPA_PLATFORM").startsWith("offscreen");
}

std::string ownProgram(const char* startedAs)
{
    const QFileInfo file(QString::fromUtf8(startedAs));
    const bool isBare = file.fileName() == file.filePath();
    return (isBare ? QStandardPaths::findExecutable(file.fileName()) : file.absoluteFilePath()).toStdString();
}

} // namespace ontoscope
