#pragma once

#include "engine/diagnostics/Diagnostics.h"

namespace ontoscope::views {

/// The engine's diagnostics of a whole snapshot, in the order of path and position. Their notes may be stale.
struct ProjectFindings {
    SnapshotPtr snapshot;
    std::vector<Diagnostic> diagnostics;
};

/// Those that need no name resolved.
ProjectFindings checkSyntaxOf(const SnapshotPtr& snapshot, const std::stop_token& stop);
/// All. Of the files that the change from an earlier snapshot cannot affect, the earlier ones are kept.
ProjectFindings checkProject(
    const SnapshotPtr& snapshot, const ProjectFindings& earlier, const ResolutionOptions& options);

} // namespace ontoscope::views
