#pragma once

#include "ontology/model/Name.h"

namespace ontoscope::cpp {

/// Whether the C library or POSIX declares a name that portable projects often supply for platforms that lack it.
bool isSystemName(Name name);

} // namespace ontoscope::cpp
