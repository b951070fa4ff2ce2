#include "tests/support/TestPaths.h"
#include "tests/support/TestRunner.h"

#include <QDir>
#include <QProcess>

using namespace ontoscope::test;

/// Runs the TypeScript tests in `client/`, in a copy beside the npm packages that they import.
class OfficialClientTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QString packages = qEnvironmentVariable("ONTOSCOPE_NODE_MODULES");
        if (packages.isEmpty())
            QSKIP("ONTOSCOPE_NODE_MODULES is not set; scripts/test supplies it");
        QVERIFY(QFile::link(packages, m_copy.filePath("node_modules")));
        for (const QFileInfo& file : m_sources.entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(file.filePath(), m_copy.filePath(file.fileName())));
    }

    void typeChecks() { runNode({ "node_modules/typescript/bin/tsc" }); }

    void passes_data()
    {
        QTest::addColumn<QString>("file");
        for (const QString& file : m_sources.entryList({ "*.test.mts" }))
            QTest::newRow(qPrintable(file.section('.', 0, 0))) << file;
    }

    void passes()
    {
        QFETCH(QString, file);
        runNode({ "--test-reporter=spec", file });
    }

private:
    void runNode(const QStringList& arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("ONTOSCOPE_PROGRAM", binaryPath());
        QProcess node;
        node.setProcessEnvironment(environment);
        node.setWorkingDirectory(m_copy.path());
        node.setProcessChannelMode(QProcess::ForwardedChannels);
        node.start("node", arguments);
        QVERIFY(node.waitForFinished(280'000));
        QCOMPARE(node.exitStatus(), QProcess::NormalExit);
        QCOMPARE(node.exitCode(), 0);
    }

    QDir m_sources { sourceDirectory() + "/tests/mcp/client" };
    QTemporaryDir m_copy;
};

ONTOSCOPE_TEST(OfficialClientTest)
#include "OfficialClientTest.moc"
