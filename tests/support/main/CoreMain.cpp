#include "tests/support/TestRunner.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const ontoscope::test::PrivateEnvironment environment;
    const QCoreApplication application(argc, argv);
    return ontoscope::test::runTests(QCoreApplication::arguments());
}
