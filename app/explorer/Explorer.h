#pragma once

#include "engine/providers/Provider.h"

#include <string>
#include <vector>

namespace ontoscope {

struct ExplorerOptions {
    std::string version;
    std::vector<std::string> paths; ///< Folders, or a file to open its project at.
    std::string select; ///< A dotted name, a unique tail of one, or FILE:LINE:COLUMN.
    std::string view; ///< "entity", "overview", "changes", or empty for the default.
    std::string screenshot; ///< If set: wait for the index, save the window here, and exit.
    bool json = false; ///< With `screenshot`: print what the window shows.
    bool isNewWindow = false; ///< Otherwise a window that is running takes over.
    ProviderFactory makeProvider;
};

/// Creates the QApplication, so no application object may exist yet. Returns the exit status.
int runExplorer(const char* programName, const ExplorerOptions& options);

} // namespace ontoscope
