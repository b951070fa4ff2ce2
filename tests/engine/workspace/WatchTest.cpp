#include "engine/cache/Cache.h"
#include "engine/queries/ProjectResolution.h"
#include "engine/workspace/Workspace.h"
#include "tests/support/Samples.h"
#include "tests/support/TemporaryProject.h"
#include "tests/support/TestRunner.h"

#include <QDir>
#include <QSaveFile>

#include <algorithm>
#include <atomic>
#include <random>

using namespace ontoscope;
using test::TemporaryProject;

class WatchTest : public QObject {
    Q_OBJECT

private slots:
    void followsWritesAndSaves();
    void followsFolders();
    void followsIgnoreFiles();
    void followsGeneratedAndLinkedFiles();
    void followsARootThatGoesAndComes();
    void gathersABurstOfChanges();
    void pollsPastTheLimit();
    void reconcilesAtOnce_data();
    void reconcilesAtOnce();
    void equalsAColdIndexAfterRandomChanges();
    void keepsNoOldFiles();
};

namespace {

constexpr int patienceMilliseconds = 30000;

/// A watching workspace on a folder, already indexed.
class Watched {
public:
    explicit Watched(const std::string& root, WorkspaceOptions options = { .watch = true })
        : workspace(std::move(options))
    {
        workspace.open({ root });
        workspace.waitUntilIndexed();
    }

    /// Whether the watcher, unasked, comes to give a snapshot with just so many declarations of the name.
    bool comesToDeclare(Name name, std::size_t count = 1) const
    {
        return QTest::qWaitFor(
            [&] { return workspace.snapshot()->declarationsNamed(name).size() == count; }, patienceMilliseconds);
    }

    Workspace workspace;
};

} // namespace

void WatchTest::followsWritesAndSaves()
{
    const TemporaryProject project({ { "a.py", "first = 1\n" } });
    const Watched watched(project.root());
    project.write("a.py", "inPlace = 1\n");
    QVERIFY(watched.comesToDeclare("inPlace"));

    QSaveFile file(project.path("a.py"));
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write("atomic = 1\n") > 0 && file.commit());
    QVERIFY(watched.comesToDeclare("atomic"));
    QVERIFY(QFile::remove(project.path("a.py")));
    QVERIFY(watched.comesToDeclare("atomic", 0));
}

void WatchTest::followsFolders()
{
    const TemporaryProject project({ { "a.py", "" } });
    const TemporaryProject outside;
    const Watched watched(project.root());
    project.write("new/deep/b.py", "created = 1\n");
    QVERIFY(watched.comesToDeclare("created"));

    QVERIFY(QDir().rename(project.path("new"), project.path("moved")));
    QTRY_VERIFY_WITH_TIMEOUT(watched.workspace.snapshot()->findFile(project.stdPath("moved/deep/b.py")) != FileId::None,
        patienceMilliseconds);
    project.write("moved/deep/b.py", "afterMove = 1\n");
    QVERIFY(watched.comesToDeclare("afterMove"));
    QVERIFY(QDir().rename(project.path("moved"), outside.path("gone")));
    QVERIFY(watched.comesToDeclare("afterMove", 0));
    QVERIFY(QDir().rename(outside.path("gone"), project.path("back")));
    QVERIFY(watched.comesToDeclare("afterMove"));
    QVERIFY(QDir(project.path("back")).removeRecursively());
    QVERIFY(watched.comesToDeclare("afterMove", 0));
}

void WatchTest::followsIgnoreFiles()
{
    const TemporaryProject project({ { "app/out/a.py", "inner = 1\n" }, { "app/b.py", "" } });
    project.initRepository();
    const Watched watched(project.stdPath("app"));
    for (const char* rules : { "app/.gitignore", ".gitignore", ".git/info/exclude" }) {
        project.write(rules, "out/\n");
        QVERIFY2(watched.comesToDeclare("inner", 0), rules);
        project.write(rules, "");
        QVERIFY2(watched.comesToDeclare("inner"), rules);
    }
    project.write("app/.ontoscope.toml", "exclude = [\"out\"]\n");
    QVERIFY(watched.comesToDeclare("inner", 0));
}

void WatchTest::followsGeneratedAndLinkedFiles()
{
    const TemporaryProject project(
        { { ".gitignore", "gen/\n" }, { "gen/keep", "" }, { "a.ts", "import './gen/deep/api';\n" } });
    const TemporaryProject outside({ { "shared.py", "" } });
    QVERIFY(QFile::link(outside.path("shared.py"), project.path("linked.py")));
    const Watched watched(project.root());
    project.write("gen/deep/api.ts", "export const generated = 1;\n");
    QVERIFY(watched.comesToDeclare("generated"));
    project.write("gen/deep/api.ts", "export const again = 1;\n");
    QVERIFY(watched.comesToDeclare("again"));
    outside.write("shared.py", "throughLink = 1\n");
    QVERIFY(watched.comesToDeclare("throughLink"));
}

void WatchTest::followsARootThatGoesAndComes()
{
    const TemporaryProject parent({ { "root/a.py", "before = 1\n" } });
    const Watched watched(parent.stdPath("root"));
    QVERIFY(QDir(parent.path("root")).removeRecursively());
    QVERIFY(watched.comesToDeclare("before", 0));
    parent.write("root/a.py", "after = 1\n");
    QVERIFY(watched.comesToDeclare("after"));
}

void WatchTest::gathersABurstOfChanges()
{
    constexpr int files = 2000;
    const TemporaryProject project;
    const auto writeAll = [&](const QByteArray& text) {
        for (int number = 0; number < files; ++number)
            project.write(QString("p%1/m%2.py").arg(number % 40).arg(number), text);
    };
    writeAll("onMain = 1\n");
    std::atomic<int> snapshots = 0;
    const Watched watched(project.root(), { .onSnapshot = [&](const SnapshotPtr&) { ++snapshots; }, .watch = true });
    writeAll("onBranch = 1\n");
    QVERIFY(watched.comesToDeclare("onBranch", files));
    QCOMPARE_LT(snapshots.load(), files / 10);
}

void WatchTest::pollsPastTheLimit()
{
    const TemporaryProject project({ { "a/a.py", "" }, { "b/b.py", "" }, { "c/c.py", "" } });
    std::atomic<int> notices = 0;
    const Watched watched(
        project.root(), { .watch = true, .watchLimit = 2, .onPolling = [&](PollReason) { ++notices; } });
    project.write("c/c.py", "polled = 1\n");
    QVERIFY(watched.comesToDeclare("polled"));
    QCOMPARE(notices.load(), 1);
}

void WatchTest::reconcilesAtOnce_data()
{
    QTest::addColumn<bool>("watch");
    QTest::addColumn<int>("limit");
    QTest::newRow("watching") << true << 1000;
    QTest::newRow("polling") << true << 0;
    QTest::newRow("neither") << false << 0;
}

void WatchTest::reconcilesAtOnce()
{
    QFETCH(bool, watch);
    QFETCH(int, limit);
    const TemporaryProject project(
        { { "a.py", "" }, { "pyproject.toml", "" }, { ".gitignore", "b.py" }, { "b.py", "" } });
    Watched watched(project.root(), { .watch = watch, .watchLimit = static_cast<std::size_t>(limit) });
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        const std::string name = std::string("name_") + letter;
        project.write(
            letter % 3 == 0 ? QString("new_%1/m.py").arg(letter) : "a.py", QByteArray::fromStdString(name + " = 1\n"));
        const SnapshotPtr fresh = watched.workspace.reconcile();
        QCOMPARE(fresh->declarationsNamed(std::string_view(name)).size(), 1U);
        project.write("notes.txt", "no source");
        QCOMPARE(watched.workspace.reconcile(), fresh);
    }
}

void WatchTest::equalsAColdIndexAfterRandomChanges()
{
    std::mt19937 random(1);
    const auto projects = test::sampleProjects();
    std::vector<test::SourceSample> samples;
    for (int picks = 0; picks < 25; ++picks)
        std::ranges::copy(projects[random() % projects.size()], std::back_inserter(samples));
    const TemporaryProject project;
    const TemporaryProject cacheFolder;
    const CachePtr cache = Cache::open(cacheFolder.root()).value();
    const auto anySample = [&]() -> const test::SourceSample& { return samples[random() % samples.size()]; };
    const auto anyFolder = [&] { return QString("side%1").arg(random() % 2); };
    const auto placeOf
        = [&](const test::SourceSample& sample) { return anyFolder() + QString::fromStdString(sample.path); };
    for (const test::SourceSample& sample : samples)
        project.write(placeOf(sample), sample.text.toUtf8());

    Watched watched(project.root(), { .cache = cache, .watch = true });
    for (int round = 0; round < test::roundsOr(60); ++round) {
        const test::SourceSample& sample = anySample();
        const QString place = placeOf(sample);
        const QString other = placeOf(anySample());
        const auto choice = random() % 12;
        if (choice < 7)
            project.write(place, sample.text.left(static_cast<qsizetype>(random() % 2000)).toUtf8());
        else if (choice == 7)
            QFile::remove(project.path(place));
        else if (choice == 8)
            QFile::rename(project.path(place), project.path(other));
        else if (choice == 9)
            QDir().rename(QFileInfo(project.path(place)).path(), project.path(QString("moved%1").arg(round)));
        else if (choice == 10)
            QDir(QFileInfo(project.path(place)).path()).removeRecursively();
        else
            project.write(".gitignore", QFileInfo(other).fileName().toUtf8());

        const std::uint64_t cold = resolveProject(indexRoots({ project.root() })).digest;
        QCOMPARE(resolveProject(watched.workspace.reconcile()).digest, cold);
        QCOMPARE(resolveProject(indexRoots({ project.root() }, { .cache = cache })).digest, cold);
    }
}

void WatchTest::keepsNoOldFiles()
{
    const TemporaryProject project;
    for (int number = 0; number < 100; ++number)
        project.write(QString("m%1.py").arg(number), "value = 0\n");
    Watched watched(project.root());
    std::vector<std::weak_ptr<const StoredFile>> versions;
    std::vector<std::weak_ptr<const Snapshot>> snapshots;
    for (int edit = 1; edit <= 10000; ++edit) {
        const std::string path = project.stdPath(QString("m%1.py").arg(edit / 7 % 100));
        const SnapshotPtr snapshot = watched.workspace.setOverlay(path, "value = " + std::to_string(edit) + '\n');
        versions.push_back(snapshot->sharedFile(snapshot->findFile(path)));
        snapshots.push_back(snapshot);
    }
    const auto isAlive = [](const auto& pointer) { return !pointer.expired(); };
    QCOMPARE_LE(std::ranges::count_if(versions, isAlive), 200);
    QCOMPARE_LE(std::ranges::count_if(snapshots, isAlive), 2);
}

ONTOSCOPE_TEST(WatchTest)
#include "WatchTest.moc"
