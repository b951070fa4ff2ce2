#include "engine/graph/Export.h"
#include "tests/support/Fixture.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::graph;

class GraphUpdateTest : public QObject {
    Q_OBJECT

private slots:
    void resolvesOnlyTheEditedFile();
    void equalsAFreshGraphAfterRandomEdits();
};

namespace {

QString contentsOf(const ProjectGraph& graph)
{
    QString text = QString::fromStdString(toJson(graph, extractAll(graph)));
    QDebug stream(&text);
    for (const Site& site : graph.sites())
        stream << graph.pathOf(site.file) << site.range.start << site.range.end << graph.pathOf(site.needs) << '\n';
    for (const EntityId id : graph.entities())
        stream << graph[id].hasUnseenBase << graph.unresolvedUsers(graph[id].name).size();
    return text;
}

} // namespace

void GraphUpdateTest::resolvesOnlyTheEditedFile()
{
    const test::Fixture fixture(R"(
--- go.mod
module example.org/shapes
--- shape.go
package shapes
type Shape interface{ Area() int }
--- square.go
package shapes
func First() int { return 1 }
type Square struct{}
func (Square) Area() int { return 1 }
--- user.go
package shapes
func Use() int { return Square{}.Area() }
)");
    const SnapshotPtr& before = fixture.snapshot();
    const FileId square = before->findFile("/project/square.go");
    const SnapshotPtr after = before->withText(square,
        QString::fromUtf8(before->file(square).text.text())
            .replace("First() int {", "First() int { x := 2; _ = x;")
            .toStdString());
    std::size_t resolved = 0;
    const GraphPtr updated = updateGraph(
        *buildGraph(before), after, { .onProgress = [&](std::size_t done, std::size_t) { resolved = done; } });
    QCOMPARE(resolved, 1U);
    QVERIFY(std::ranges::contains(updated->sites(), EdgeKind::Implements, &Site::kind));
    QCOMPARE(contentsOf(*updated), contentsOf(*buildGraph(after)));
}

void GraphUpdateTest::equalsAFreshGraphAfterRandomEdits()
{
    std::mt19937 random(3);
    std::size_t spared = 0;
    for (const auto& project : test::sampleProjects()) {
        if (project.size() < 2)
            continue;
        GraphPtr graph = buildGraph(test::snapshotOf(project));
        for (int round = 0; round < test::roundsOr(3); ++round) {
            const Snapshot& before = graph->snapshot();
            const std::span<const FileId> files = before.projectFiles();
            const FileId edited = files[random() % files.size()];
            const std::string text = test::editedAtRandom(before.file(edited).text.text(), random);
            const SnapshotPtr after = before.withText(edited, text);
            std::size_t resolved = files.size();
            graph
                = updateGraph(*graph, after, { .onProgress = [&](std::size_t done, std::size_t) { resolved = done; } });
            spared += after->projectFiles().size() - resolved;
            QVERIFY2(contentsOf(*graph) == contentsOf(*buildGraph(after)), text.c_str());
        }
    }
    QVERIFY(spared > 20);
}

ONTOSCOPE_TEST(GraphUpdateTest)
#include "GraphUpdateTest.moc"
