#include "app/explorer/Translations.h"
#include "app/explorer/StatusBar.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRunner.h"
#include "tests/views/Rig.h"

#include <QDir>
#include <QMenu>
#include <QMenuBar>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace ontoscope;

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void coverEveryString_data();
    void coverEveryString();
    void giveEachMenuEntryItsOwnKey_data() { coverEveryString_data(); }
    void giveEachMenuEntryItsOwnKey();
    void countRightly();
};

namespace {

/// What a translation must keep: its placeholders, and whether it has a key.
QStringList marksIn(const QString& text)
{
    static const QRegularExpression mark(R"(%L?[n\d]|\{\w+\}|&(?=\w))");
    QStringList marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text))
        marks.append(match.captured());
    marks.sort();
    return marks;
}

/// English is the source's own language, so its catalogue needs only the plurals.
QStringList faultsInCatalogue(const QString& path, bool needsOnlyPlurals)
{
    QFile file(path);
    QXmlStreamReader reader(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    QStringList faults;
    QString source;
    bool isPlural = false;
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        const bool isTranslation = reader.name() == u"translation" && (isPlural || !needsOnlyPlurals);
        if (reader.name() == u"message")
            isPlural = reader.attributes().hasAttribute("numerus");
        else if (reader.name() == u"source")
            source = reader.readElementText();
        else if (isTranslation && reader.attributes().hasAttribute("type"))
            faults.append("untranslated: " + source);
        else if (reader.name() == u"numerusform" || (isTranslation && !isPlural)) {
            if (const QString text = reader.readElementText(); text.isEmpty() || marksIn(text) != marksIn(source))
                faults.append("does not match: " + source);
        }
    }
    return reader.hasError() ? QStringList { reader.errorString() } : faults;
}

QStringList clashesIn(const QList<QAction*>& actions)
{
    QStringList clashes;
    QSet<QKeySequence> taken;
    for (const QAction* action : actions) {
        const qsizetype mark = action->text().indexOf('&');
        const QKeySequence key(action->text().mid(mark + 1, mark < 0 ? 0 : 1));
        if (!key.isEmpty() && taken.contains(key))
            clashes.append(action->text());
        taken.insert(key);
        if (const QMenu* menu = action->menu())
            clashes += clashesIn(menu->actions());
    }
    return clashes;
}

} // namespace

void TranslationsTest::coverEveryString_data()
{
    QTest::addColumn<QString>("language");
    QCOMPARE(Translations::languages(), (QStringList { "de", "en", "zh_CN" }));
    for (const QString& language : Translations::languages())
        QTest::newRow(qPrintable(language)) << language;
}

void TranslationsTest::coverEveryString()
{
    QFETCH(QString, language);
    const QDir sources(test::sourceDirectory());
    const QTemporaryDir folder;
    const QString copy = folder.filePath("catalogue.ts");
    QVERIFY(QFile::copy(sources.filePath("translations/ontoscope_" + language + ".ts"), copy));
    QCOMPARE(QProcess::execute(ONTOSCOPE_LUPDATE,
                 { "-silent", "-no-obsolete", "-I", sources.path(), sources.filePath("views"),
                     sources.filePath("app/explorer"), "-ts", copy }),
        0);
    QCOMPARE(faultsInCatalogue(copy, language == "en").join('\n'), "");
}

void TranslationsTest::giveEachMenuEntryItsOwnKey()
{
    QFETCH(QString, language);
    const Translations translations(language);
    const test::Rig rig;
    QCOMPARE(clashesIn(rig.window.menuBar()->actions()).join('\n'), "");
}

void TranslationsTest::countRightly()
{
    const auto filesIn = [](const char* language, int count) {
        const Translations translations(language);
        return StatusBar::tr("%Ln file(s)", nullptr, count);
    };
    QCOMPARE(filesIn("de_AT", 1), "1 Datei");
    QCOMPARE(filesIn("de", 12000), "12.000 Dateien");
    QCOMPARE(filesIn("zh_CN", 2), "2 个文件");
    QCOMPARE(filesIn("fr", 1), "1 file");
    QCOMPARE(filesIn("en", 2), "2 files");
}

ONTOSCOPE_TEST(TranslationsTest)
#include "TranslationsTest.moc"
