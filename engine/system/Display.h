#pragma once

#include <string>

namespace ontoscope {

/// False where there is plainly no screen for a window: a terminal session, or a server.
bool canShowWindow();
/// The same, and false too where Qt is told to draw offscreen.
bool hasScreen();

/// The absolute path of this program, from the name that it was started by. It needs no QCoreApplication.
std::string ownProgram(const char* startedAs);

} // namespace ontoscope
