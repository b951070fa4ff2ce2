#pragma once

#include "engine/changes/ChangeSet.h"

namespace ontoscope {

/// Writes all of the changes or, throwing ChangeError, none. It refuses if a file has changed since it was read.
/// Files keep their permissions, also when they move. The paths must not be links.
void commitChanges(const ChangeSet& changes);

} // namespace ontoscope
