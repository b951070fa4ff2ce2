#include "engine/graph/Impact.h"

#include "engine/workspace/Workspace.h"
#include "tests/engine/graph/GraphFixture.h"
#include "tests/support/TemporaryProject.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::graph;
using test::TemporaryProject;

class ImpactTest : public QObject {
    Q_OBJECT

private slots:
    void followsAChangeThroughAnInterfaceToItsTests();
    void tellsAddedChangedAndDeletedApart();
    void ignoresLineEndsBlankLinesAndMoves();
    void readsRangesAndSubfolders();
    void namesWhatIsWrongWithTheRepository();
};

namespace {

const QByteArray shapes = "class Shape:\n    def area(self): ...\n"
                          "class Square(Shape):\n    def area(self):\n        return side()\n"
                          "class Circle(Shape):\n    def area(self):\n        return 3\n"
                          "def side():\n    return 1\n"
                          "def total(shape: Shape):\n    return shape.area()\n";
const QByteArray tests = "from shapes import total, Circle\n"
                         "def test_total():\n    total(None)\n"
                         "def test_circle():\n    Circle().area()\n";

struct Result {
    test::GraphFixture graph;
    Impact impact;

    explicit Result(const QString& folder, const std::string& revision = "HEAD")
        : graph(indexRoots({ folder.toStdString() }))
        , impact(impactSince(*graph, revision).value())
    {
    }

    QStringList changes() const
    {
        QStringList lines;
        for (const Change& change : impact.changes) {
            const char* sign = change.mark == Mark::Added ? "+" : "~";
            lines.append((change.mark == Mark::Deleted ? "-" : sign) + QString::fromStdString(change.name));
        }
        lines.sort();
        return lines;
    }

    QStringList affected() const
    {
        QStringList lines;
        for (const Affected& affected : impact.affected)
            lines.append(QString("%1 %2").arg(affected.depth).arg(graph.name(affected.entity)));
        return lines;
    }
};

} // namespace

void ImpactTest::followsAChangeThroughAnInterfaceToItsTests()
{
    const TemporaryProject project({ { "shapes.py", shapes }, { "test_shapes.py", tests } });
    project.commit();
    project.write("shapes.py", QByteArray(shapes).replace("return 1", "return 2"));
    const Result result(project.path());
    QCOMPARE(result.changes(), QStringList { "~side" });
    QCOMPARE(result.affected(), QStringList({ "1 Square.area", "2 Shape.area", "3 total", "4 test_total" }));
    QCOMPARE(result.graph.names(result.impact.tests), QStringList { "test_total" });
    QCOMPARE(result.graph.links(impactDiagram(*result.graph, result.impact)),
        QStringList({ "Square.area calls side", "Square.area overrides Shape.area", "test_total calls total",
            "total calls Shape.area" }));
}

void ImpactTest::tellsAddedChangedAndDeletedApart()
{
    const TemporaryProject project(
        { { "shapes.py", shapes }, { "test_shapes.py", tests }, { "old.py", "def gone(): ...\n" } });
    project.commit();
    project.write("shapes.py", QByteArray(shapes).replace("def side", "def edge"));
    project.write("new.py", "def fresh(): ...\n");
    QVERIFY(QFile::remove(project.path("old.py")));
    const Result result(project.path());
    QCOMPARE(result.changes(), QStringList({ "+edge", "+fresh", "+new.py", "-gone", "-old.py", "-side" }));
    QCOMPARE(result.affected().first(), "1 Square.area");
    QVERIFY(!result.impact.affected.front().isCertain);
    QCOMPARE(result.graph.names(result.impact.tests), QStringList { "test_total" });
}

void ImpactTest::ignoresLineEndsBlankLinesAndMoves()
{
    const TemporaryProject project({ { "a.py", "def one():\n    return 1\ndef two():\n    return 2\n" } });
    project.commit();
    project.write("a.py", "\xEF\xBB\xBF\r\ndef two():\r\n\r\n    return 2\r\n\r\ndef one():  \r\n    return 1\r\n");
    QCOMPARE(Result(project.path()).changes(), QStringList());
}

void ImpactTest::readsRangesAndSubfolders()
{
    const TemporaryProject project({ { "lib/a.py", "def one(): 1\ndef two(): 1\n" }, { "b.py", "def other(): 1\n" } });
    project.commit();
    project.write("lib/a.py", "def one(): 2\ndef two(): 1\n");
    project.write("b.py", "def other(): 2\n");
    project.commit();
    project.write("lib/a.py", "def one(): 2\ndef two(): 2\n");
    QCOMPARE(Result(project.path(), "HEAD~1..HEAD").changes(), QStringList({ "~one", "~other" }));
    QCOMPARE(Result(project.path(), "HEAD...HEAD~1").changes(), QStringList());
    QCOMPARE(Result(project.path("lib"), "HEAD~1").changes(), QStringList({ "~one", "~two" }));
}

void ImpactTest::namesWhatIsWrongWithTheRepository()
{
    const TemporaryProject project({ { "a.py", "x = 1\n" } });
    const auto errorFor = [&](const std::string& revision) {
        const auto files = changedFiles(project.path().toStdString(), revision);
        return files ? std::nullopt : std::optional(files.error().kind);
    };
    QVERIFY(errorFor("HEAD") == DiffError::Kind::NoRepository);
    project.initRepository();
    QVERIFY(errorFor("HEAD") == DiffError::Kind::NoCommits);
    project.commit();
    QVERIFY(!errorFor("HEAD"));
    for (const char* revision : { "nowhere", "HEAD..nowhere", "", "HEAD:a.py" })
        QVERIFY2(errorFor(revision) == DiffError::Kind::UnknownRevision, revision);
}

ONTOSCOPE_TEST(ImpactTest)
#include "ImpactTest.moc"
