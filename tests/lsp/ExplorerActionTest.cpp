#include "tests/lsp/harness/Editor.h"
#include "tests/support/TemporaryProject.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRunner.h"

#include <QScopeGuard>
#include <QTest>
#include <QUrl>

using namespace ontoscope::test;

class ExplorerActionTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase();
    void isOfferedOnlyWhenAskedForAndThereIsAScreen();
    void startsTheProgramAtTheEntity();
};

void ExplorerActionTest::initTestCase()
{
    const TemporaryProject empty;
    if (QProcess::execute(binaryPath(), { "--screenshot", empty.path("start.png") }) != 0)
        QSKIP("built without the explorer");
}

void ExplorerActionTest::isOfferedOnlyWhenAskedForAndThereIsAScreen()
{
    const auto restore = qScopeGuard([] { qputenv("QT_QPA_PLATFORM", "offscreen"); });
    const auto titles = [](const char* platform, int trigger) {
        qputenv("QT_QPA_PLATFORM", platform);
        Editor editor({ { "a.py", "def f(): ...\n" } });
        const Json caret = { { "line", 0 }, { "character", 4 } };
        return column(editor.ask("textDocument/codeAction", editor.document("a.py"),
                          { { "range", { { "start", caret }, { "end", caret } } },
                              { "context", { { "diagnostics", Json::array() }, { "triggerKind", trigger } } } }),
            "/command/command");
    };
    QCOMPARE(titles("xcb", 1), "ontoscope.show");
    QCOMPARE(titles("xcb", 2), "");
    QCOMPARE(titles("offscreen", 1), "");
}

void ExplorerActionTest::startsTheProgramAtTheEntity()
{
#ifndef Q_OS_UNIX
    QSKIP("the stand-in for the explorer is a shell script");
#endif
    const TemporaryProject project(
        { { "A.java", "class A {\n  void f() { g(1); }\n  void g(int x) {}\n  void g() {}\n}\n" } });
    const TemporaryProject bin;
    QVERIFY(QFile::link(binaryPath(), bin.path("ontoscope")));
    LspProcess server(bin.path("ontoscope"), { "--lsp" });
    const auto uri
        = [&](const char* name) { return QUrl::fromLocalFile(project.path(name)).toEncoded().toStdString(); };
    server.call("initialize", { { "processId", nullptr }, { "rootUri", uri("") }, { "capabilities", Json::object() } });
    server.notify("initialized", Json::object());
    const auto show = [&](int character) {
        const Json where = { { "textDocument", { { "uri", uri("A.java") } } },
            { "position", { { "line", 1 }, { "character", character } } } };
        server.call(
            "workspace/executeCommand", { { "command", "ontoscope.show" }, { "arguments", Json::array({ where }) } });
    };

    QVERIFY(QFile::remove(bin.path("ontoscope")));
    show(7);
    QVERIFY(server.takeCall("window/showMessage")["params"]["message"].dump().contains("could not be started"));

    bin.write("ontoscope", "#!/bin/sh\necho \"$@\" >\"$0.new\" && mv \"$0.new\" \"$0.log\"\n");
    QVERIFY(QFile::setPermissions(bin.path("ontoscope"), QFile::ReadOwner | QFile::ExeOwner));
    const auto logged = [&] {
        QFile log(bin.path("ontoscope.log"));
        return log.open(QIODevice::ReadOnly) ? QString::fromUtf8(log.readAll()).trimmed() : QString();
    };
    show(11);
    QTRY_COMPARE_WITH_TIMEOUT(logged(), "--select=A.f " + project.path(), 60'000);
    show(13);
    QTRY_COMPARE_WITH_TIMEOUT(logged(), "--select=" + project.path("A.java") + ":3:8 " + project.path(), 60'000);
}

ONTOSCOPE_TEST(ExplorerActionTest)
#include "ExplorerActionTest.moc"
