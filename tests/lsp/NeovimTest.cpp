#include "tests/support/TestPaths.h"
#include "tests/support/TestRunner.h"

#include <QProcess>
#include <QStandardPaths>

using namespace ontoscope::test;

class NeovimTest : public QObject {
    Q_OBJECT

private slots:
    void hoversJumpsRenamesFixesAndCompletes()
    {
        const QString neovim = QStandardPaths::findExecutable("nvim");
        if (neovim.isEmpty()
            || QProcess::execute(neovim, { "--clean", "-es", "+if !has('nvim-0.11') | cquit | endif", "+quit" }) != 0)
            QSKIP("Neovim 0.11 or newer is not on PATH; .ci/run supplies it");

        const QTemporaryDir folder;
        QProcess editor;
        editor.start(neovim,
            { "--clean", "--headless", "-l", sourceDirectory() + "/tests/lsp/data/neovim.lua", binaryPath(),
                folder.path() });
        QVERIFY(editor.waitForFinished(120000));
        QVERIFY2(editor.readAllStandardOutput().contains("done"), editor.readAllStandardError());
        QCOMPARE(editor.exitCode(), 0);
    }
};

ONTOSCOPE_TEST(NeovimTest)
#include "NeovimTest.moc"
