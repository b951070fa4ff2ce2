#pragma once

#include "app/manual/CommandTable.h"

// Scripts that complete subcommands, options and their values.
namespace ontoscope::manual {

std::string bashCompletions(const CommandTable& table);
std::string zshCompletions(const CommandTable& table);
std::string fishCompletions(const CommandTable& table);

} // namespace ontoscope::manual
