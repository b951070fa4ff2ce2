#include "tests/support/TestPaths.h"

namespace ontoscope::test {

QString sourceDirectory()
{
    return QString::fromUtf8(ONTOSCOPE_SOURCE_DIR);
}

QString binaryPath()
{
    return QString::fromUtf8(ONTOSCOPE_BINARY);
}

QString grammarPackages()
{
    return QString::fromUtf8(ONTOSCOPE_GRAMMAR_PACKAGES);
}

} // namespace ontoscope::test
