#pragma once

#include <QObject>
#include <QTemporaryDir>
#include <QTest>

#include <memory>

namespace ontoscope::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* className, TestFactory factory) noexcept;

/// Points the user's cache, settings and data folders at a temporary one, and selects Qt's offscreen platform.
/// Create it before the application object. Child processes inherit both.
class PrivateEnvironment {
public:
    PrivateEnvironment();

private:
    QTemporaryDir m_home;
};

/// Runs every registered class, or just the one that the first argument names. Other arguments go to Qt Test.
int runTests(QStringList arguments);

} // namespace ontoscope::test

/// Adds a Qt Test class to the program that its file is linked into.
#define ONTOSCOPE_TEST(Class)                                                                                          \
    [[maybe_unused]] static const bool registered##Class = ::ontoscope::test::registerTest(                            \
        #Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
