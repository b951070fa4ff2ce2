#pragma once

#include "engine/providers/Provided.h"

#include <QString>

namespace ontoscope::views {

/// A diagnostic as the panes show it, whoever made it.
struct Finding {
    std::string path;
    Location location; ///< Without a file, for a manifest.
    Position start;
    Severity severity {};
    QString code;
    QString message;
    QString source; ///< "gopls, ontoscope".
};

/// In the order of path and position, with a fault that both report listed once. Any thread may call it.
std::vector<Finding> findingsOf(
    const Snapshot& snapshot, const std::vector<Diagnostic>& builtIn, std::vector<SourcedDiagnostic> fromServers);

} // namespace ontoscope::views
