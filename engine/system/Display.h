#pragma once

namespace ontoscope {

/// False where there is plainly no screen for a window: a terminal session, or a server.
bool canShowWindow();

} // namespace ontoscope
