#pragma once

#include "app/commands/Command.h"

namespace ontoscope::commands {

struct QueryOptions {
    ProjectOptions project;
    std::string subject; ///< A query for `find`; else a SYMBOL or `FILE:LINE:COLUMN`.
    bool exactOnly = false;
    std::size_t limit = 50; ///< For `find`; zero lists all.
};

int runFind(const QueryOptions& options);
int runDefinition(const QueryOptions& options);
int runReferences(const QueryOptions& options);
int runCallers(const QueryOptions& options);

} // namespace ontoscope::commands
