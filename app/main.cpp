#include "app/CommandLine.h"
#include "engine/system/Platform.h"

int main(int argc, char** argv)
{
    using namespace ontoscope;
    const ByteStreams streams;
    Program program { .version = ONTOSCOPE_VERSION };
#ifdef ONTOSCOPE_EXPLORER
    program.explorer = [argv](const ExplorerOptions& options) { return runExplorer(argv[0], options); };
#endif
    return runProgram(argc, argv, program);
}
