#include "engine/system/Display.h"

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

} // namespace ontoscope
