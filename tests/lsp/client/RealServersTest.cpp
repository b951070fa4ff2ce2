#include "engine/system/Process.h"
#include "tests/lsp/client/Bridge.h"
#include "tests/support/Processes.h"
#include "tests/support/TestRunner.h"

#include <QDir>

using namespace ontoscope;
using namespace ontoscope::test;

/// In each project, `user` calls `twice` from `library` after a smiley.
class RealServersTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data();
    void answers();
};

namespace {

Position positionIn(const QString& text, const QString& word)
{
    const QString before = text.left(text.lastIndexOf(word));
    return { static_cast<std::uint32_t>(before.count('\n')),
        static_cast<std::uint32_t>(before.size() - before.lastIndexOf('\n') - 1) };
}

std::string placeIn(const QString& name, const QString& text, const QString& word)
{
    const Position at = positionIn(text, word);
    return QString("%1:%2:%3").arg(name).arg(at.line).arg(at.column).toStdString();
}

} // namespace

void RealServersTest::answers_data()
{
    for (const char* column : { "program", "manifestName", "manifest", "libraryName", "library", "userName", "user" })
        QTest::addColumn<QString>(column);
    QTest::newRow("cpp") << "clangd" << "compile_flags.txt" << "-std=c++20\n"
                         << "lib.hpp" << "/* 😀 */ inline int twice(int n) { return 2 * n; }\n"
                         << "main.cpp" << "#include \"lib.hpp\"\nint f() { return /* 😀 */ twice(1); }\n";
    QTest::newRow("python") << "pyright-langserver" << "pyrightconfig.json" << "{}"
                            << "lib.py" << "'😀'\ndef twice(n: int) -> int:\n    return 2 * n\n"
                            << "main.py" << "import lib\nprint('😀', lib.twice(1))\n";
    QTest::newRow("typescript") << "typescript-language-server" << "tsconfig.json" << "{}"
                                << "lib.ts" << "/* 😀 */ export function twice(n: number) { return 2 * n; }\n"
                                << "main.ts"
                                << "import * as lib from './lib';\nexport const x = ['😀', lib.twice(1)];\n";
    QTest::newRow("go") << "gopls" << "go.mod" << "module sample\ngo 1.22\n"
                        << "lib.go" << "package sample\n\n/* 😀 */ func twice(n int) int { return 2 * n }\n"
                        << "main.go" << "package sample\n\nvar A, B = \"😀\", twice(1)\n";
}

void RealServersTest::answers()
{
    QFETCH(QString, program);
    QFETCH(QString, manifestName);
    QFETCH(QString, manifest);
    QFETCH(QString, libraryName);
    QFETCH(QString, library);
    QFETCH(QString, userName);
    QFETCH(QString, user);
    if (findProgram(program.toStdString()).empty() && qEnvironmentVariableIsEmpty("ONTOSCOPE_TEST_TOOLS"))
        QSKIP("The server is not on PATH; scripts/test supplies it");
    const std::string language = QTest::currentDataTag();
    Bridge bridge(
        { { manifestName, manifest.toUtf8() }, { libraryName, library.toUtf8() }, { userName, user.toUtf8() } },
        { .servers = { { .language = language } }, .detects = false });
    Provider& provider = *bridge.provider;
    const std::string path = bridge.project.stdPath(userName);
    const std::string libraryPath = bridge.project.stdPath(libraryName);
    const Position call = positionIn(user, "twice");

    QCOMPARE(bridge.faultsIn(qPrintable(userName)), "");
    const Provided<std::string> hover = provider.hover(path, call, bridge.patience);
    QVERIFY2(hover.value.value_or("").contains("twice"), reasonOf(hover).c_str());
    QCOMPARE(hover.server, program.toStdString());
    const auto definition = provider.places(PlaceKind::Definition, path, call, false, bridge.patience);
    QCOMPARE(bridge.placesText(definition.value.value()), placeIn(libraryName, library, "twice"));
    const auto references = provider.places(PlaceKind::References, path, call, false, bridge.patience);
    QCOMPARE(bridge.placesText(references.value.value()), placeIn(userName, user, "twice"));

    // A changed name breaks the caller, in a trial only.
    const QString changed = QString(library).replace("twice", "thrice");
    const TrialDiagnostics trial
        = provider.trial({ { libraryPath, changed.toStdString() } }, { path }, bridge.patience);
    QCOMPARE(bridge.errorsText(trial.before), "");
    QCOMPARE(bridge.errorsText(trial.after), placeIn(userName, user, "twice"));
    QCOMPARE(bridge.faultsIn(qPrintable(userName)), "");

    // A type error, which the engine would not see, in a file that is written behind the server's back.
    const QString wrong = QString(user).replace("(1)", "(\"WRONG\")");
    bridge.project.write(userName, wrong.toUtf8());
    QCOMPARE(bridge.faultsIn(qPrintable(userName)), placeIn(userName, wrong, language == "cpp" ? "twice" : "\"WRONG"));

    const std::int64_t server = provider.status(language).processId;
    QCOMPARE(provider.status(language).restarts, 0);
    bridge.provider.reset();
    QVERIFY(!isProcessRunning(server));
    QCOMPARE(QDir(bridge.project.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(), 3);
}

ONTOSCOPE_TEST(RealServersTest)
#include "RealServersTest.moc"
