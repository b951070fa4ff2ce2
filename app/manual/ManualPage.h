#pragma once

#include "app/manual/CommandTable.h"

namespace ontoscope::manual {

/// The page ontoscope(1), in roff.
std::string manualPage(const CommandTable& table, const std::string& version);

} // namespace ontoscope::manual
