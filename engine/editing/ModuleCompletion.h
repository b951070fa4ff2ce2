#pragma once

#include "engine/editing/Completion.h"

namespace ontoscope {

/// The project's files and folders that can continue an import's specifier, of which `typed` has been written.
Completions moduleCompletions(const Snapshot& snapshot, FileId file, Range typed);

} // namespace ontoscope
