#include "tests/support/TestRunner.h"
#include "engine/packs/Packs.h"

#include <cstdlib>
#include <iostream>
#include <map>
#include <string>

namespace ontoscope::test {
namespace {

std::map<std::string, TestFactory>& registry()
{
    static std::map<std::string, TestFactory> factories;
    return factories;
}

int runClass(const std::string& name, QStringList arguments)
{
    // That handler takes over SIGPIPE, which Qt sets aside only once in a process, and so ends a later class.
    arguments.insert(1, "-nocrashhandler");
    const auto found = registry().find(name);
    try {
        if (found != registry().end())
            return QTest::qExec(found->second().get(), arguments) == 0 ? 0 : 1;
    } catch (const std::exception& error) {
        // Qt Test cannot go on after this.
        std::cerr << name << " threw: " << error.what() << '\n';
        std::_Exit(1);
    }

    std::cerr << "There is no test class " << name << ". This program has:\n";
    for (const auto& [known, factory] : registry())
        std::cerr << "  " << known << '\n';
    return 2;
}

} // namespace

bool registerTest(const char* className, TestFactory factory) noexcept
{
    if (!registry().emplace(className, factory).second)
        qFatal("Two test classes are named %s", className);
    return true;
}

PrivateEnvironment::PrivateEnvironment()
{
    for (const char* variable : { "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME" })
        qputenv(variable, m_home.filePath(variable).toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

int runTests(QStringList arguments)
{
    findPacks();
    if (arguments.size() > 1 && !arguments[1].startsWith('-')) {
        const std::string name = arguments.takeAt(1).toStdString();
        return runClass(name, arguments);
    }

    std::string failed;
    for (const auto& [name, factory] : registry()) {
        if (runClass(name, arguments) != 0)
            failed += ' ' + name;
    }
    if (!failed.empty())
        std::cerr << "Failed:" << failed << '\n';
    return failed.empty() ? 0 : 1;
}

} // namespace ontoscope::test
