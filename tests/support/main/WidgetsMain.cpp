#include "tests/support/TestRunner.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const ontoscope::test::PrivateEnvironment environment;
    const QApplication application(argc, argv);
    return ontoscope::test::runTests(QApplication::arguments());
}
