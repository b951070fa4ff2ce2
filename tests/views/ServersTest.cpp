#include "views/session/Servers.h"
#include "lsp/client/ServerPool.h"
#include "tests/support/ScriptedServer.h"
#include "tests/support/TestRunner.h"
#include "tests/views/Rig.h"

#include <QAbstractButton>
#include <QTextBrowser>

using namespace ontoscope;
using test::Rig;

class ServersTest : public QObject {
    Q_OBJECT

private slots:
    void asksOnceAndThenFillsIn()
    {
        const test::TemporaryProject programs;
        const test::InstalledScriptedServer installed(programs.path());
        const test::TemporaryProject project { { "a.py", "def sell(BAD):\n    return BAD\n" } };
        {
            Rig rig(project.path(), { .makeProvider = lsp::client::makeServerPool });
            rig.search("sell");
            QVERIFY(rig.find<QWidget>("trustBar")->isVisible());
            QVERIFY(rig.label("trustQuestion").contains("pyright-langserver"));
            QCOMPARE(rig.find<QAbstractButton>("servers")->text(), "Python: built-in");
            QCOMPARE(rig.session.servers().provider()->status("python").processId, 0);
            QVERIFY(rig.find<QTextBrowser>("Hover")->toPlainText().contains("from Ontoscope"));

            rig.click(rig.find<QWidget>("trust"), { 5, 5 });
            QTRY_COMPARE_WITH_TIMEOUT(rig.session.servers().diagnostics().size(), 2, 60'000);
            rig.settle();
            QVERIFY(!rig.find<QWidget>("trustBar")->isVisible());
            QVERIFY(rig.find<QTextBrowser>("Hover")->toPlainText().contains("word sell"));
            QVERIFY(rig.rows("Diagnostics").join('\n').contains("bad word"));
            QTRY_COMPARE(rig.find<QAbstractButton>("servers")->text(), "Python: pyright-langserver is ready");
        }
        const Rig again(project.path(), { .makeProvider = lsp::client::makeServerPool });
        QVERIFY(!again.find<QWidget>("trustBar")->isVisible());
    }

    void remembersARefusal()
    {
        const test::TemporaryProject programs;
        const test::InstalledScriptedServer installed(programs.path());
        const test::TemporaryProject project { { "a.py", "def sell(): ...\n" } };
        {
            Rig rig(project.path(), { .makeProvider = lsp::client::makeServerPool });
            rig.click(rig.find<QWidget>("decline"), { 5, 5 });
        }
        Rig rig(project.path(), { .makeProvider = lsp::client::makeServerPool });
        rig.search("sell");
        QVERIFY(!rig.find<QWidget>("trustBar")->isVisible());
        QCOMPARE(rig.session.servers().provider()->status("python").state, ServerStatus::State::Untrusted);
    }
};

ONTOSCOPE_TEST(ServersTest)
#include "ServersTest.moc"
