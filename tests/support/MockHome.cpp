#include "tests/support/MockHome.h"

namespace ontoscope::test {

MockHome::MockHome()
{
    for (const QString& name : m_earlier.keys()) {
        if (!name.startsWith("XDG_") && !name.startsWith("QT_") && !name.startsWith("ONTOSCOPE_"))
            qunsetenv(qPrintable(name));
    }
    qputenv("HOME", path().toLocal8Bit());
    qputenv("PATH", path("bin").toLocal8Bit());
}

MockHome::~MockHome()
{
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys())
        qunsetenv(qPrintable(name));
    for (const QString& name : m_earlier.keys())
        qputenv(qPrintable(name), m_earlier.value(name).toLocal8Bit());
}

} // namespace ontoscope::test
