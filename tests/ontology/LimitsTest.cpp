#include "tests/support/TestPaths.h"
#include "tests/support/TestRunner.h"

#include <QRegularExpression>

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void theManualHasEachInOrder()
    {
        const QStringList stated
            = valuesIn("ontology/model/Limits.h", R"(uint32_t (?!mebibyte)\w+ = (\d+)( \* mebibyte)?;)");
        QVERIFY(!stated.isEmpty());
        QCOMPARE(valuesIn("docs/limits.md", R"(\| (\d+)(?:( MiB)| \w+) \|)"), stated);
    }

private:
    static QStringList valuesIn(const QString& path, const QString& pattern)
    {
        QFile file(ontoscope::test::sourceDirectory() + '/' + path);
        const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        QStringList values;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
            values.append(match.captured(1) + (match.hasCaptured(2) ? " MiB" : ""));
        return values;
    }
};

ONTOSCOPE_TEST(LimitsTest)
#include "LimitsTest.moc"
