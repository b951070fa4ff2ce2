#include "engine/system/Process.h"

#include "tests/support/Processes.h"
#include "tests/support/TemporaryProject.h"
#include "tests/support/TestRunner.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>

using namespace ontoscope;
using namespace ontoscope::test;

class ProcessTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (findProgram("sh").empty())
            QSKIP("The programs of these tests are shell scripts");
    }

    void passesArgumentsAsTheyAre()
    {
        const ProcessResult result = runProcess({ { "printf", "%s|", "a b", "$HOME", "; true", "*", "", "😀" } });
        QVERIFY(result.succeeded());
        QCOMPARE(result.output, "a b|$HOME|; true|*||😀|");
    }

    void givesStatusAndBothStreams()
    {
        const TemporaryProject project;
        ProcessCommand command { { "sh", "-c", "cat; pwd; echo $WORD >&2; exit 3" }, project.root(),
            { { "WORD", "oops" } } };
        const ProcessResult result = runProcess(command);
        QCOMPARE(result.exitCode, 3);
        QCOMPARE(result.output, project.root() + '\n');
        QCOMPARE(result.errors, "oops\n");
        command.mergesErrors = true;
        QCOMPARE(runProcess(command).output, project.root() + "\noops\n");
        QCOMPARE(runProcess({ { "sh", "-c", "kill -9 $$" } }).end, ProcessResult::End::Crashed);
    }

    void saysWhyItDidNotStart()
    {
        const ProcessResult result = runProcess({ { "no-such-program" } });
        QCOMPARE(result.end, ProcessResult::End::NotStarted);
        QCOMPARE(result.errors, "no-such-program is not on PATH");
        QVERIFY(runProcess({ { "sh" }, "/no/such/folder" }).errors.starts_with("sh could not be started"));
    }

    void findsNothingThroughRelativePathEntries()
    {
        const TemporaryProject project({ { "tool", "true" } });
        QFile::setPermissions(project.path("tool"), QFile::ReadOwner | QFile::ExeOwner);
        const auto restore = qScopeGuard([path = qgetenv("PATH"), folder = QDir::currentPath()] {
            qputenv("PATH", path);
            QDir::setCurrent(folder);
        });
        QDir::setCurrent(QString::fromStdString(project.root()));
        qputenv("PATH", ".:");
        QCOMPARE(findProgram("tool"), "");
        QCOMPARE(findProgram("./tool", project.root()), project.stdPath("tool"));
    }

    void keepsBothEndsOfLongOutput()
    {
        const ProcessResult result = runProcess(
            { { "sh", "-c", "printf first; head -c 1000000 /dev/zero; printf final" } }, { .outputBytes = 10 });
        QCOMPARE(result.output, "first\n[1000000 bytes left out]\nfinal");
        QCOMPARE(result.droppedBytes, 1000000U);
    }

    void endsOnTimeOutOrStop()
    {
        QCOMPARE(
            runProcess({ { "yes" } }, { .timeout = std::chrono::milliseconds(100) }).end, ProcessResult::End::TimedOut);
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(runProcess({ { "sleep", "600" } }, { .stop = stop.get_token() }).end, ProcessResult::End::Cancelled);
    }

    void killsWhatAProgramLeavesBehind()
    {
        const ProcessResult result = runProcess({ { "sh", "-c", "sleep 600 & echo $!" } });
        QVERIFY(result.succeeded());
        QTRY_VERIFY(!isProcessRunning(std::stoll(result.output)));
    }

    void killsDescendantsWithTheProcess()
    {
        auto process = Process::start({ { "sh", "-c", "trap '' TERM; sleep 600 & echo $!; wait" } }).value();
        QVERIFY(process->channel().waitForReadyRead());
        const qint64 grandchild = process->channel().readAll().trimmed().toLongLong();
        QVERIFY(isProcessRunning(grandchild));
        process.reset();
        QTRY_VERIFY(!isProcessRunning(grandchild));
    }
};

ONTOSCOPE_TEST(ProcessTest)
#include "ProcessTest.moc"
