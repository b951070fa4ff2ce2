#include "engine/system/Trust.h"

#include "tests/support/TemporaryProject.h"
#include "tests/support/TestRunner.h"

#include <QDir>
#include <QStandardPaths>

using namespace ontoscope;
using namespace ontoscope::test;

class TrustTest : public QObject {
    Q_OBJECT

    static QString filePath()
    {
        return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/ontoscope/trust.json";
    }

private slots:
    void cleanup() { QFile::remove(filePath()); }

    void followsTheNearestDecision()
    {
        const TemporaryProject project({ { "app/vendor/a", "" }, { "application/a", "" } });
        QCOMPARE(trustOf(project.stdPath("app")), Trust::Undecided);
        QVERIFY(rememberTrust(project.stdPath("app"), Trust::Trusted));
        QVERIFY(rememberTrust(project.stdPath("app/vendor"), Trust::Declined));
        QVERIFY(isTrusted(project.stdPath("app/not/yet/there")));
        QCOMPARE(trustOf(project.stdPath("app/vendor/a")), Trust::Declined);
        QVERIFY(!isTrusted(project.stdPath("application")));
        QVERIFY(!isTrusted(project.stdPath("app/../application")));
        QVERIFY(rememberTrust(project.stdPath("app"), Trust::Undecided));
        QVERIFY(!isTrusted(project.stdPath("app")));
    }

    void resolvesLinks()
    {
        const TemporaryProject project({ { "app/a", "" }, { "other/a", "" } });
        QVERIFY(QFile::link(project.path("other"), project.path("app/link")));
        QVERIFY(rememberTrust(project.stdPath("app"), Trust::Trusted));
        QVERIFY(!isTrusted(project.stdPath("app/link/a")));
    }

    void doesNotSaveTrustForOneRun()
    {
        const TemporaryProject project;
        trustForThisRun(project.root());
        QVERIFY(isTrusted(project.root()));
        QVERIFY(rememberedTrust()->empty());
    }

    void leavesAnUnreadableFileAlone()
    {
        const TemporaryProject project;
        QVERIFY(rememberTrust(project.root(), Trust::Trusted));
        for (const QByteArray content : { "{\"version\": 2, \"folders\": {\"/\": true}}", "{\"vers" }) {
            QFile file(filePath());
            QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Truncate | QIODevice::Unbuffered));
            file.write(content);
            QVERIFY(!isTrusted(project.root()));
            QVERIFY(rememberTrust(project.root(), Trust::Trusted).error().contains("trust.json"));
            QCOMPARE(QFileInfo(filePath()).size(), content.size());
        }
    }
};

ONTOSCOPE_TEST(TrustTest)
#include "TrustTest.moc"
