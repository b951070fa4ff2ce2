#include "app/CommandLine.h"

int main(int argc, char** argv)
{
    using namespace ontoscope;
    Program program { .version = ONTOSCOPE_VERSION };
#ifdef ONTOSCOPE_EXPLORER
    program.explorer = [argv](const ExplorerOptions& options) { return runExplorer(argv[0], options); };
#endif
    return runProgram(argc, argv, program);
}
