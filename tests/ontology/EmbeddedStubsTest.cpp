#include "ontology/languages/EmbeddedStubs.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRunner.h"

#include <QDirIterator>

using namespace ontoscope;

class EmbeddedStubsTest : public QObject {
    Q_OBJECT

private slots:
    void equalTheFilesInTheCheckout()
    {
        const QDir languages(test::sourceDirectory() + "/ontology/languages");
        QMap<QString, QByteArray> expected;
        for (QDirIterator files(languages.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QFile file(files.next());
            const QString path = languages.relativeFilePath(file.fileName());
            if (path.section('/', 1, 1) != "stubs")
                continue;
            QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
            expected[path] = file.readAll();
        }

        QMap<QString, QByteArray> embedded;
        for (const EmbeddedFile& stub : embeddedStubs())
            embedded[QString::fromUtf8(stub.folder) + "/stubs/" + QString::fromUtf8(stub.path)]
                = QByteArrayView(stub.text).toByteArray();
        QCOMPARE(embedded.keys(), expected.keys());
        QVERIFY(embedded == expected);
    }
};

ONTOSCOPE_TEST(EmbeddedStubsTest)
#include "EmbeddedStubsTest.moc"
