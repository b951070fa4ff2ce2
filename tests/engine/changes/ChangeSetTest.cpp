#include "engine/changes/Commit.h"
#include "tests/support/Samples.h"
#include "tests/support/TemporaryProject.h"
#include "tests/support/TestRunner.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStringEncoder>

using namespace ontoscope;

namespace {

QByteArray bytesOnDisk(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray("no file");
}

} // namespace

class ChangeSetTest : public QObject {
    Q_OBJECT

private slots:
    void anyEditsGiveTheTextInTheFilesOwnForm()
    {
        const QStringList pieces = { "a", "b", "\n", " ", QString(QChar(0xE9)), QString::fromUcs4(U"\U0001F600") };
        QRandomGenerator random(9);
        const auto someText = [&](int most) {
            QStringList text;
            for (int count = random.bounded(most); count > 0; --count)
                text.append(pieces[random.bounded(pieces.size())]);
            return text;
        };
        const test::TemporaryProject project;
        for (int round = 0; round < test::roundsOr(200); ++round) {
            const auto encoding
                = std::array { QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE }[round % 3];
            const auto saved = [&](const QStringList& text) -> QByteArray {
                const bool isMarked = encoding != QStringEncoder::Utf8 || round % 5 == 0;
                const QString whole = ("first\n" + text.join("")).replace("\n", round % 2 == 0 ? "\n" : "\r\n");
                return QStringEncoder(
                    encoding, isMarked ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default)
                    .encode(whole);
            };
            QStringList text = someText(20);
            project.write("a.txt", saved(text));
            ChangeSet changes;
            for (int step = 0; step < 5; ++step) {
                const qsizetype end = random.bounded(text.size() + 1);
                const qsizetype start = random.bounded(end + 1);
                const auto offset = [&](qsizetype count) {
                    return static_cast<std::uint32_t>(6 + text.first(count).join("").toUtf8().size());
                };
                const QStringList added = someText(4);
                changes.edit(
                    project.stdPath("a.txt"), { { { offset(start), offset(end) }, added.join("").toStdString() } });
                text = text.first(start) + added + text.sliced(end);
            }
            commitChanges(changes);
            QCOMPARE(bytesOnDisk(project.path("a.txt")), saved(text));
        }
    }

    void keepsBytesThatAreNotUtf8()
    {
        const test::TemporaryProject project { { "a.c", "// caf\xE9\r\nint a;\nint b;\r\n" } };
        const std::string path = project.stdPath("a.c");
        ChangeSet changes;
        const auto at = static_cast<std::uint32_t>(changes.text(path).text().find("a;"));
        ChangeSet foreign = changes;
        foreign.edit(path, { { { at, at + 1 }, "\xC3\xA9" } });
        QVERIFY_THROWS_EXCEPTION(ChangeError, commitChanges(foreign));
        changes.edit(path, { { { at, at + 1 }, "x,\ny" } });
        commitChanges(changes);
        QCOMPARE(bytesOnDisk(project.path("a.c")), "// caf\xE9\r\nint x,\ny;\nint b;\r\n");
    }

    void writesNothingIfOneFileFails()
    {
        const test::TemporaryProject project { { "a.py", "a" }, { "b.py", "b" }, { "z.py", "z" } };
        ChangeSet changes;
        changes.edit(project.stdPath("a.py"), { { { 0, 1 }, "new" } });
        changes.move(project.stdPath("b.py"), project.stdPath("deep/er/b.py"));
        changes.remove(project.stdPath("z.py"));
        QVERIFY(QFile::setPermissions(project.path("z.py"), QFile::ReadOwner));
        QVERIFY_THROWS_EXCEPTION(ChangeError, commitChanges(changes));
        QCOMPARE(QDir(project.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
            QStringList({ "a.py", "b.py", "z.py" }));
        QCOMPARE(bytesOnDisk(project.path("a.py")), "a");

        QVERIFY(QFile::setPermissions(project.path("z.py"), QFile::ReadOwner | QFile::WriteOwner));
        commitChanges(changes);
        QCOMPARE(bytesOnDisk(project.path("deep/er/b.py")), "b");
        QCOMPARE(QDir(project.path()).entryList(QDir::Files | QDir::Hidden), QStringList { "a.py" });
    }

    void refusesAFileWhereItMakesAFolder()
    {
        const test::TemporaryProject project { { "a.py", "a" } };
        ChangeSet changes;
        changes.edit(project.stdPath("a.py"), { { { 0, 1 }, "new" } });
        changes.create(project.stdPath("b"), "");
        changes.create(project.stdPath("b/c.py"), "");
        QVERIFY_THROWS_EXCEPTION(ChangeError, commitChanges(changes));
        QCOMPARE(bytesOnDisk(project.path("a.py")), "a");
        QVERIFY(!QFile::exists(project.path("b")));
    }

    void refusesOverlapsAndAFileThatAppeared()
    {
        const test::TemporaryProject project { { "a.py", "abc" } };
        ChangeSet changes;
        QVERIFY_THROWS_EXCEPTION(
            ChangeError, changes.edit(project.stdPath("a.py"), { { { 0, 2 }, "" }, { { 1, 3 }, "" } }));
        changes.create(project.stdPath("b.py"), "ours");
        project.write("b.py", "theirs");
        QVERIFY_THROWS_EXCEPTION(ChangeError, commitChanges(changes));
        QCOMPARE(bytesOnDisk(project.path("b.py")), "theirs");
    }
};

ONTOSCOPE_TEST(ChangeSetTest)
#include "ChangeSetTest.moc"
