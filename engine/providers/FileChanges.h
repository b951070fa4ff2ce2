#pragma once

#include "engine/providers/Provider.h"

namespace ontoscope {

/// The source files that differ between two snapshots of one workspace.
std::vector<FileChange> filesChangedBetween(const Snapshot& before, const Snapshot& after);

} // namespace ontoscope
