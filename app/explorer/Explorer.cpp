#include "app/explorer/Explorer.h"

#include <cstdio>

namespace ontoscope {

int runExplorer(const char* programName, const ExplorerOptions&)
{
    std::fprintf(stderr, "%s: this build has no explorer window\n", programName);
    return 2;
}

} // namespace ontoscope
