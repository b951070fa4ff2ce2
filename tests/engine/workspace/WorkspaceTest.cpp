#include "engine/workspace/Workspace.h"
#include "engine/queries/ProjectResolution.h"
#include "engine/queries/Symbols.h"
#include "ontology/languages/Language.h"
#include "tests/support/TemporaryProject.h"
#include "tests/support/TestRunner.h"

#include <QRandomGenerator>
#include <QStringEncoder>

#ifndef Q_OS_WIN
#include <sys/stat.h>
#endif

using namespace ontoscope;
using test::TemporaryProject;

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void readsAFileHoweverSaved_data();
    void readsAFileHoweverSaved();
    void listsWhatItCannotRead();
    void laysBuffersOverTheDisk();
    void lendsTheLastGoodText();
    void opensALoneFile();
    void parsesOnlyWhatChanged();
    void readsIgnoredFilesThatImportsLeadTo();
    void reportsProgressAndCancels();
    void refreshedEqualsCold();
    void survivesDeepNesting();
};

namespace {

/// "name line:column" for each entity of the project.
QStringList entitiesOf(const SnapshotPtr& snapshot)
{
    QStringList entities;
    for (const FileId id : snapshot->projectFiles()) {
        const SourceFile& file = snapshot->file(id);
        for (const DeclId decl : file.facts.decls()) {
            const Position at = file.text.positionAt(file.facts[decl].nameRange.start);
            if (file.facts[decl].isEntity())
                entities += QString("%1 %2:%3")
                                .arg(QString::fromUtf8(file.facts.nameOf(decl).text))
                                .arg(at.line)
                                .arg(at.column);
        }
    }
    return entities;
}

SourceFilePtr fileAt(const SnapshotPtr& snapshot, const std::string& path)
{
    return snapshot->sharedFile(snapshot->findFile(path));
}

} // namespace

void WorkspaceTest::readsAFileHoweverSaved_data()
{
    QTest::addColumn<QByteArray>("bytes");
    const QString clean = QString::fromUtf8("int first;\n/* café */ int second;\n");
    const auto encoded = [&](QStringConverter::Encoding encoding) -> QByteArray {
        return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(clean);
    };
    QTest::newRow("clean") << clean.toUtf8();
    QTest::newRow("CRLF") << clean.toUtf8().replace("\n", "\r\n");
    QTest::newRow("CR") << clean.toUtf8().replace("\n", "\r");
    QTest::newRow("no last line end") << clean.toUtf8().chopped(1);
    QTest::newRow("byte-order mark") << encoded(QStringConverter::Utf8);
    QTest::newRow("UTF-16LE") << encoded(QStringConverter::Utf16LE);
    QTest::newRow("UTF-16BE") << encoded(QStringConverter::Utf16BE);
    QTest::newRow("Latin-1") << clean.toLatin1();
}

void WorkspaceTest::readsAFileHoweverSaved()
{
    QFETCH(const QByteArray, bytes);
    const TemporaryProject project { { "a.c", bytes } };
    QCOMPARE(entitiesOf(indexRoots({ project.root() })), QStringList({ "first 0:4", "second 1:15" }));
}

void WorkspaceTest::listsWhatItCannotRead()
{
    const TemporaryProject project { { ".ontoscope.toml", "max-file-size = 20" }, { "good.c", "int good;" },
        { "large.c", QByteArray(21, ' ') }, { "movie.ts", QByteArray("G@\0\x10", 4) } };
    std::vector<SkippedFile> expected { { project.stdPath("large.c"), SkipReason::TooLarge },
        { project.stdPath("movie.ts"), SkipReason::Binary } };
#ifndef Q_OS_WIN
    QCOMPARE(mkfifo(project.stdPath("pipe.c").c_str(), 0600), 0);
    expected.push_back({ project.stdPath("pipe.c"), SkipReason::Special });
#endif
    const SnapshotPtr snapshot = indexRoots({ project.root() });
    QCOMPARE(entitiesOf(snapshot), QStringList("good 0:4"));
    QVERIFY(snapshot->survey().skipped == expected);
}

void WorkspaceTest::laysBuffersOverTheDisk()
{
    const TemporaryProject project { { "a.c", "int saved;" } };
    Workspace workspace;
    workspace.setOverlay(project.stdPath("a.c"), "int typed;");
    workspace.setOverlay("untitled:1", "int fresh;", findLanguage("c"));
    workspace.open({ project.root() });
    const SnapshotPtr before = workspace.waitUntilIndexed();
    QCOMPARE(entitiesOf(before), QStringList({ "typed 0:4", "fresh 0:4" }));

    project.write("a.c", "int later;");
    workspace.clearOverlay("untitled:1");
    QCOMPARE(entitiesOf(workspace.clearOverlay(project.stdPath("a.c"))), QStringList("later 0:4"));
    QCOMPARE(entitiesOf(before).size(), 2);
}

void WorkspaceTest::lendsTheLastGoodText()
{
    const TemporaryProject project { { "a.c", "int good;" }, { "b.c", "" } };
    Workspace workspace;
    workspace.open({ project.root() });
    workspace.waitUntilIndexed();
    workspace.setOverlay(project.stdPath("a.c"), "int better;");
    workspace.setOverlay(project.stdPath("a.c"), "int (");
    workspace.setOverlay(project.stdPath("a.c"), "int ((");
    QCOMPARE(entitiesOf(workspace.snapshotWithLastGood(project.stdPath("b.c"))), QStringList("better 0:4"));
    QCOMPARE(workspace.snapshotWithLastGood(project.stdPath("a.c")), workspace.snapshot());
    workspace.setOverlay(project.stdPath("a.c"), "int best;");
    QCOMPARE(entitiesOf(workspace.snapshotWithLastGood(project.stdPath("b.c"))), QStringList("best 0:4"));
}

void WorkspaceTest::opensALoneFile()
{
    const TemporaryProject project { { "a.c", "int one;" }, { "b.c", "int other;" } };
    const SnapshotPtr snapshot = indexRoots({ project.stdPath("a.c") });
    QCOMPARE(entitiesOf(snapshot), QStringList("one 0:4"));
    QCOMPARE(snapshot->relativePath(project.stdPath("a.c")), "a.c");
}

void WorkspaceTest::parsesOnlyWhatChanged()
{
    const TemporaryProject project { { "a.c", "int a;" }, { "b.c", "int b;" } };
    Workspace workspace;
    workspace.open({ project.root() });
    const SnapshotPtr before = workspace.waitUntilIndexed();
    project.write("b.c", "int c;");
    project.write("d.c", "int d;");
    workspace.refresh({ project.stdPath("b.c"), project.stdPath("d.c") });
    const SnapshotPtr after = workspace.waitUntilIndexed();
    QCOMPARE(entitiesOf(after), QStringList({ "a 0:4", "c 0:4", "d 0:4" }));
    QCOMPARE(fileAt(after, project.stdPath("a.c")), fileAt(before, project.stdPath("a.c")));
    QCOMPARE(workspace.setOverlay(project.stdPath("a.c"), "int a;"), after);
    workspace.refresh({ project.stdPath("gone.tmp") });
    QCOMPARE(workspace.waitUntilIndexed(), after);
}

void WorkspaceTest::readsIgnoredFilesThatImportsLeadTo()
{
    const TemporaryProject project { { ".gitignore", "generated/\n" },
        { "main.ts", "import { Model } from './generated/api';\n" },
        { "generated/api.ts", "export * from './models';\n" }, { "generated/models.ts", "export class Model {}\n" },
        { "generated/unused.ts", "export class Unused {}\n" } };
    const SnapshotPtr snapshot = indexRoots({ project.root() });
    QCOMPARE(snapshot->projectFiles().size(), 1U);
    QCOMPARE(fileAt(snapshot, project.stdPath("generated/models.ts"))->origin, Origin::Unlisted);
    QCOMPARE(snapshot->findFile(project.stdPath("generated/unused.ts")), FileId::None);
    QCOMPARE(resolveProject(snapshot).references.unknown, 0U);
}

void WorkspaceTest::reportsProgressAndCancels()
{
    const TemporaryProject project { { "a.c", "int a;" }, { "b.c", "int b;" } };
    IndexProgress last;
    bool cancels = true;
    std::unique_ptr<Workspace> workspace;
    workspace = std::make_unique<Workspace>(WorkspaceOptions { .onProgress = [&](IndexProgress progress) {
        last = progress;
        if (cancels)
            workspace->cancel();
    } });
    workspace->open({ project.root() });
    QVERIFY(!workspace->waitUntilIndexed()->survey().isComplete);
    QCOMPARE(last.phase, IndexProgress::Phase::Cancelled);

    cancels = false;
    workspace->open({ project.root() });
    QVERIFY(workspace->waitUntilIndexed()->survey().isComplete);
    QCOMPARE(last.phase, IndexProgress::Phase::Finished);
    QCOMPARE(last.done, 2U);
}

void WorkspaceTest::refreshedEqualsCold()
{
    const TemporaryProject project;
    Workspace workspace({ .jobs = 3 });
    workspace.open({ project.root() });
    QRandomGenerator random(3);
    const auto digit = [&] { return QByteArray::number(random.bounded(4)); };
    for (int step = 0; step < 60; ++step) {
        std::string name = ("m" + digit() + ".py").toStdString();
        const int action = random.bounded(6);
        if (action == 0) {
            QFile::remove(QString::fromStdString(project.stdPath(name)));
        } else if (action == 1) {
            name = ".gitignore";
            project.write(name, "m" + digit() + ".py\n");
        } else {
            QByteArray text = "from m" + digit();
            text += " import *\nclass C" + digit();
            text += ":\n    def f(self): return C" + digit() + "().f()\n";
            project.write(name, text);
        }
        workspace.refresh({ project.stdPath(name) });
        const SnapshotPtr cold = indexRoots({ project.root() }, { .jobs = 1 });
        QCOMPARE(resolveProject(workspace.waitUntilIndexed()).digest, resolveProject(cold, { .jobs = 1 }).digest);
    }
}

void WorkspaceTest::survivesDeepNesting()
{
    const TemporaryProject project;
    const QByteArray nested = QByteArray("f(").repeated(3000) + QByteArray(3000, ')');
    for (const Language* language : languages())
        project.write("deep." + std::string(language->extensions.front()), "x = " + nested + ";\n");
    const std::size_t indexed = std::ranges::count(languages(), false, &Language::isData);
    QCOMPARE(resolveProject(indexRoots({ project.root() })).files, indexed);
}

ONTOSCOPE_TEST(WorkspaceTest)
#include "WorkspaceTest.moc"
