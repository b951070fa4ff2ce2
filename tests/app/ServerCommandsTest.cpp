#include "tests/support/Processes.h"
#include "tests/support/ProgramRun.h"
#include "tests/support/ScriptedServer.h"
#include "tests/support/TestRunner.h"

#include <QDir>
#include <QJsonArray>
#include <QScopeGuard>

using namespace ontoscope::test;

class ServerCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void checkMergesDiagnostics()
    {
        const TemporaryProject project { { "a.py", "print(BAD, absent)\n" }, { "b.go", "package b\n" } };
        const ProgramRun checked = run(project, { "check", "--server", scriptedArgument(), "--json" });
        QCOMPARE(checked.status, 1);
        const QJsonArray found = checked.json()["diagnostics"].toArray();
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0]["sources"].toArray(), (QJsonArray { "node", "ontoscope" }));
        QCOMPARE(found[1]["source"].toString(), "ontoscope");
        QCOMPARE(checked.json()["degraded"].toArray().size(), 0);
        QVERIFY(run(project, { "check", "--server", scriptedArgument(), "a.py" })
                .output.startsWith("a.py:1:7: error: bad word [node: bad]\n"));
    }

    void checkReadsOtherLanguages()
    {
        const TemporaryProject project { { "a.dart", "x = BAD\n" }, { "b.dart", "y = BAD\n" } };
        QCOMPARE(run(project, { "check", "--server", scriptedArgument({}, "dart") }).output.count("bad word"), 2);
        QCOMPARE(
            run(project, { "check", "b.dart", "--server", scriptedArgument({}, "dart") }).output.count("bad word"), 1);
        QCOMPARE(run(project, { "check", "--server", scriptedArgument() }).status, 2);
    }

    void checkFailsOpen()
    {
        const TemporaryProject project { { "a.py", "x = 1\n" } };
        const auto reasonWith = [&](const QStringList& arguments) {
            const ProgramRun checked = run(project, QStringList { "check", "--json" } + arguments);
            return checked.status == 0 ? checked.json()["degraded"].toArray().at(0)["reason"].toString()
                                       : checked.errors;
        };
        QCOMPARE(reasonWith({ "--server", scriptedArgument({ "broken" }) }), "session_unavailable");
        QCOMPARE(reasonWith({ "--server", scriptedArgument({ "mute" }), "--server-timeout", "1" }), "timeout");
        QCOMPARE(reasonWith({ "--server", "python:no-such" }), "request_interface_unavailable");
        const TemporaryProject programs;
        const InstalledScriptedServer installed(programs.path());
        QCOMPARE(reasonWith({ "--server", "auto" }), "request_interface_unavailable");
        QCOMPARE(reasonWith({ "--server", "auto", "--trust", "." }), "");
        QVERIFY(reasonWith({ "--server", "cobol:x" }).contains("not a known language"));
    }

    void doctorExplains()
    {
        const TemporaryProject project;
        const ProgramRun named = run(
            project, { "doctor", "--server", scriptedArgument(), "--server", scriptedArgument({ "broken" }, "go") });
        QCOMPARE(named.status, 1);
        QVERIFY2(
            named.output.contains("failed  Go          node exited with status 7. It printed: a library is missing\n"
                                  "ok      Python      node 1.2, utf-16\n        offers codeAction, "),
            qPrintable(named.output));

        const InstalledScriptedServer installed(project.path());
        const ProgramRun detected = run(project, { "doctor", "--json" });
        QCOMPARE(detected.status, 0);
        QCOMPARE(detected.json()["trusted"], false);
        QCOMPARE(detected.json()["servers"].toArray().size(), 33);
        for (const QJsonValue server : detected.json()["servers"].toArray())
            QCOMPARE(server["status"].toString(), server["language"] == "python" ? "ok" : "missing");
    }

    void daemonKeepsAServerUntilStopped()
    {
        const TemporaryProject project { { "a.py", "BAD = 1\n" } };
        const auto tidy = qScopeGuard([&] { run(project, { "daemon-stop", "--all" }); });
        const QStringList check { "check", "--daemon", "--daemon-idle", "120", "--server",
            scriptedArgument({ "push" }) };
        const auto kept = [&] { return run(project, { "daemon-status", "--json" }).json()["daemons"].toArray(); };
        QCOMPARE(run(project, check).output.count("bad word"), 1);
        QCOMPARE(kept().size(), 1);
        const qint64 server = kept().at(0)["serverProcessId"].toInteger();
        QVERIFY(isProcessRunning(server));
        const QDir sockets(qEnvironmentVariable("XDG_CACHE_HOME") + "/ontoscope/daemons");
        QCOMPARE(QFile::permissions(sockets.path()).toInt() & 0x77, 0);

        project.write("a.py", "BAD = 1\nprint(BAD)\n");
        QCOMPARE(run(project, check).output.count("bad word"), 2);
        QCOMPARE(kept().at(0)["serverProcessId"].toInteger(), server);

        QCOMPARE(run(project, { "daemon-stop" }).status, 2);
        QCOMPARE(run(project, { "daemon-stop", "--language", "go" }).status, 1);
        QCOMPARE(run(project, { "daemon-stop", "--root-dir", ".", "--language", "py" }).status, 0);
        QVERIFY(!isProcessRunning(server));
        QCOMPARE(kept().size(), 0);
    }

    void daemonEndsWhenIdle()
    {
        const TemporaryProject project { { "a.py", "BAD = 1\n" } };
        QCOMPARE(run(project, { "check", "--daemon", "--daemon-idle", "2", "--server", scriptedArgument() }).status, 1);
        const QDir sockets(qEnvironmentVariable("XDG_CACHE_HOME") + "/ontoscope/daemons");
        QTRY_VERIFY_WITH_TIMEOUT(sockets.isEmpty(QDir::Files | QDir::System), 60'000);
    }
};

ONTOSCOPE_TEST(ServerCommandsTest)
#include "ServerCommandsTest.moc"
