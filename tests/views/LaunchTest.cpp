#include "app/explorer/Instance.h"
#include "app/explorer/Launcher.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRunner.h"
#include "tests/views/Rig.h"

#include <QFileOpenEvent>
#include <QLabel>
#include <QLocalSocket>
#include <QProcess>
#include <QTest>
#include <QtConcurrentRun>

using namespace ontoscope;
using namespace ontoscope::views;
using test::Rig;

class LaunchTest : public QObject {
    Q_OBJECT

private slots:
    void init();
    void handsALaunchToTheFirstWindow();
    void endsASecondProcessOnceItHasHandedOver();
    void takesOverFromAWindowThatCrashed();
    void staysInAProjectThatIsOpen();
    void opensWhatIsDroppedOnTheDockIcon();

private:
    std::unique_ptr<test::TemporaryProject> m_project;
};

namespace {

/// As a second process would, while this one handles events.
std::optional<QString> handOverTo(const QString& address, const Launch& launch)
{
    const auto answer = QtConcurrent::run([&] { return Instance(address).handOver(launch); });
    return QTest::qWaitFor([&] { return answer.isFinished(); }, 60'000) ? answer.result() : std::nullopt;
}

} // namespace

void LaunchTest::init()
{
    test::forgetUserData();
    m_project = std::make_unique<test::TemporaryProject>();
    test::writeShop(*m_project);
}

void LaunchTest::handsALaunchToTheFirstWindow()
{
    const QTemporaryDir runtime;
    const QString address = runtime.filePath("socket");
    std::vector<Launch> received;
    Instance first(address);
    QCOMPARE(first.handOver({}), std::nullopt);
    first.serve([&](const Launch& launch) {
        received.push_back(launch);
        return QString("no\nsuch folder");
    });
#ifdef Q_OS_UNIX
    QVERIFY(!QFile::permissions(address).testAnyFlags(
        QFile::ReadGroup | QFile::WriteGroup | QFile::ReadOther | QFile::WriteOther));
#endif

    QLocalSocket junk;
    junk.connectToServer(address);
    junk.write("[not a launch\n");
    QTRY_COMPARE_WITH_TIMEOUT(junk.state(), QLocalSocket::UnconnectedState, 60'000);

    const Launch launch { { "/a \"b\"\n𝒳", "/c" }, "Stock.take", "changes" };
    QCOMPARE(handOverTo(address, launch), "no\nsuch folder");
    QVERIFY(received == std::vector { launch });
}

void LaunchTest::endsASecondProcessOnceItHasHandedOver()
{
    const QTemporaryDir runtime;
    qputenv("XDG_RUNTIME_DIR", runtime.path().toLocal8Bit());
    Rig rig;
    Launcher launcher(rig.session, rig.window);
    Instance first;
    QCOMPARE(first.handOver({}), std::nullopt);
    first.serve([&](const Launch& launch) { return launcher.launch(launch); });

    QProcess second;
    second.setWorkingDirectory(m_project->path());
    for (const auto& [folder, status] : { std::pair(".", 0), { "nowhere", 2 } }) {
        second.start(test::binaryPath(), { folder, "--select", "front/till.py:4:5" });
        QTRY_COMPARE_WITH_TIMEOUT(second.state(), QProcess::NotRunning, 60'000);
        QCOMPARE(second.exitCode(), status);
        rig.settle();
        QCOMPARE(rig.active(), "refund");
    }
    QVERIFY(second.readAllStandardError().contains("nowhere does not exist"));
}

void LaunchTest::takesOverFromAWindowThatCrashed()
{
    const test::TemporaryProject runtime({ { "socket", "left behind" } });
    Instance next(runtime.path("socket"));
    QCOMPARE(next.handOver({}), std::nullopt);
    next.serve([](const Launch&) { return QString(); });
    QCOMPARE(handOverTo(runtime.path("socket"), {}), "");
}

void LaunchTest::staysInAProjectThatIsOpen()
{
    Rig rig;
    Launcher launcher(rig.session, rig.window);
    const auto launch = [&](const QString& path, const QString& select) {
        const QString problem = launcher.launch({ { m_project->path(path) }, select });
        rig.settle();
        return problem + rig.active();
    };
    QCOMPARE(launch("", "flush"), "flush");
    QCOMPARE(launch("", m_project->path("front/till.py") + ":5:12"), "take");
    QCOMPARE(launch("front", m_project->path("front/till.py") + ":5:6"), "refund");
    QCOMPARE(launch("front/till.py", ""), "till.py");
    QCOMPARE(launch("", ""), "till.py");
    QVERIFY(rig.session.canStep(-4));

    launch("", m_project->path("notes.txt") + ":1:1");
    QVERIFY(rig.label("notice").endsWith("notes.txt is no source file of this project."));
    QVERIFY(launch("nowhere", "").contains("does not exist"));
    QCOMPARE(launch("shop", ""), "");
    QCOMPARE(rig.rows("Entities"), QStringList { "stock.py" });
}

void LaunchTest::opensWhatIsDroppedOnTheDockIcon()
{
    Rig rig;
    const Launcher launcher(rig.session, rig.window);
    QFileOpenEvent event(m_project->path());
    QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
    rig.settle();
    QVERIFY(rig.rows("Entities").contains("shop"));
}

ONTOSCOPE_TEST(LaunchTest)
#include "LaunchTest.moc"
