#include "engine/graph/Cycles.h"
#include "engine/graph/FolderMap.h"
#include "engine/graph/Neighbourhood.h"
#include "engine/graph/Summary.h"
#include "engine/graph/Trails.h"
#include "tests/engine/graph/GraphFixture.h"
#include "tests/support/TestRunner.h"

#include <QRegularExpression>

#include <random>

using namespace ontoscope;
using namespace ontoscope::graph;
using test::GraphFixture;

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void followsACallThroughAVariable();
    void keepsAMapNarrowAndUntangled();
    void attachesLinksToMembers();
    void countsMembersForTheirType();
    void keepsCandidatesApart();
    void findsStructuralSubtypes();
    void bundlesByFolderAndLosesNoSite();
    void filtersAndHides();
    void anchorsOutlastEdits();
    void firstPictureSaysThatItIsPartial();
    void followsTrailsThroughOverrides();
    void cutsTrailsAtTheLimit();
    void findsOnlyTheShortestPaths();
    void mapsFoldersAndMarksCycles();
    void listsTheFoldersThatDependOnOne();
    void dependsOnThePrototypeNotTheDefinition();
    void breaksEveryCycle();
    void callsOnlyWhatIsSurelyUnusedUnreferenced();
};

namespace {

constexpr std::string_view shop = R"(
--- shop/stock.py
class Store:
    def save(self): ...
class Stock(Store):
    def __init__(self):
        self.count = 0
    def take(self):
        self.count = self.count - 1
        self.save()
    def save(self):
        flush()
def flush(): ...
--- shop/till.py
from shop.stock import Stock, Store
def sell(stock: Stock):
    stock.take()
def close(store: Store):
    store.save()
def guess(thing):
    thing.take()
--- tests/test_till.py
from shop.stock import Stock
def test_take():
    Stock().take()
)";

/// `hub` has this many callers, each in a file of its own, spread over three folders.
std::string manyCallers(int count)
{
    std::string text = "\n--- core.py\ndef hub(): ...\n";
    for (int index = 0; index < count; ++index) {
        const std::string number = std::to_string(index);
        text += "--- part" + std::to_string(index % 3) + "/user" + number + ".py\nfrom core import hub\ndef use"
            + number + "(): hub()\n";
    }
    return text;
}

constexpr std::string_view layers = R"(
--- app/main.py
from db.query import run
from util.text import trim
def main(): run(); run(); trim()
def log(): ...
--- db/query.py
from app.main import log
from db.sql.parse import parse
def run(): log(); parse()
--- db/sql/parse.py
from util.text import trim
def parse(): trim()
--- util/text.py
def trim(): ...
--- web/page.py
def page(): ...
)";

} // namespace

void GraphTest::attachesLinksToMembers()
{
    const GraphFixture graph(shop);
    QCOMPARE(graph.links(neighbourhood(*graph, graph["Stock.take"], {})),
        QStringList({ "Stock.take calls Stock.save", "Stock.take writes Stock.count", "guess calls? Stock.take",
            "sell calls Stock.take", "test_take calls Stock.take" }));

    const Diagram save = neighbourhood(*graph, graph["Stock.save"], {});
    QVERIFY(graph.links(save).contains("Stock.save overrides Store.save"));
    QCOMPARE(save.boxes.back().side, Side::Bases);
    QCOMPARE(save.boxes.front().pills.size(), 1U);
    QCOMPARE(save.boxes.front().folded, 3U);
    QCOMPARE(neighbourhood(*graph, graph["Stock.save"], { .unfolded = { save.boxes.front().key } })
                 .boxes.front()
                 .pills.size(),
        4U);
}

void GraphTest::countsMembersForTheirType()
{
    const GraphFixture graph(shop);
    QCOMPARE(graph.links(neighbourhood(*graph, graph["Stock"], {})),
        QStringList(
            { "Stock calls stock.py", "Stock extends Store", "test_till.py calls Stock", "till.py calls Stock" }));
}

void GraphTest::keepsCandidatesApart()
{
    const GraphFixture graph(shop);
    const Diagram exact = neighbourhood(*graph, graph["Stock.take"], { .showCandidates = false });
    QVERIFY(graph.links(exact).filter("guess").isEmpty());
    QCOMPARE(exact.filteredOut, 1U);
}

void GraphTest::findsStructuralSubtypes()
{
    const GraphFixture graph(R"(
--- go.mod
module shapes
--- api/api.go
package api
type Shape interface { Area() int }
--- square/square.go
package square
type Square struct{}
--- square/area.go
package square
func (s Square) Area() int { return 1 }
)");
    QCOMPARE(graph.links(neighbourhood(*graph, graph["Shape"], {})), QStringList { "Square implements Shape" });
    QCOMPARE(graph.links(neighbourhood(*graph, graph["Shape.Area"], {})),
        QStringList { "Square.Area overrides Shape.Area" });
    // The package that happens to fit the interface does not depend on it.
    QCOMPARE(graph.links(neighbourhood(*graph, FolderScope { "api" }, {})), QStringList());
}

void GraphTest::bundlesByFolderAndLosesNoSite()
{
    const GraphFixture graph(manyCallers(90));
    Tidying tidying;
    Diagram diagram = neighbourhood(*graph, graph["hub"], tidying);
    QCOMPARE(
        graph.links(diagram), QStringList({ "[30 part0] calls hub", "[30 part1] calls hub", "[30 part2] calls hub" }));

    for (auto bundle = diagram.boxes.begin() + 1; bundle != diagram.boxes.end();
        bundle = std::ranges::find_if(diagram.boxes, &Box::isBundle)) {
        QVERIFY(tidying.unfolded.insert(bundle->key).second);
        const std::size_t before = diagram.boxes.size();
        diagram = neighbourhood(*graph, graph["hub"], tidying);
        QCOMPARE_LE(diagram.boxes.size(), before + 9);
        std::set<SiteId> sites;
        for (const Link& link : diagram.links)
            sites.insert(link.sites.begin(), link.sites.end());
        QCOMPARE(sites.size(), 90U);
    }
    QCOMPARE(diagram.boxes.size(), 91U);
}

void GraphTest::filtersAndHides()
{
    const GraphFixture graph(shop);
    const auto users = [&](const Tidying& tidying) {
        return graph.links(neighbourhood(*graph, graph["Stock.take"], tidying)).filter(QRegularExpression("take$"));
    };
    QCOMPARE(users({ .showTests = false }), QStringList({ "guess calls? Stock.take", "sell calls Stock.take" }));
    QCOMPARE(users({ .hidden = { "shop/till.py#guess", "tests" } }), QStringList { "sell calls Stock.take" });
    QCOMPARE(users({ .hidden = { "shop/till.py", "test" } }), QStringList { "test_take calls Stock.take" });
}

void GraphTest::anchorsOutlastEdits()
{
    const GraphFixture before("\n--- a.cpp\nclass A { void f() {} void f(int x) {} };\n");
    const GraphFixture after("\n--- a.cpp\nclass B {};\nclass A {\nint g;\nvoid f() {}\nvoid f(int x) {}\n};\n");
    const EntityId moved = after->findAnchor(before->anchorOf(before->children(before["A"]).back()));
    QCOMPARE(moved, after->children(after["A"]).back());
    QCOMPARE(after->findAnchor("a.cpp#A.gone"), EntityId::None);
}

void GraphTest::firstPictureSaysThatItIsPartial()
{
    const GraphFixture whole(manyCallers(90));
    const Symbol hub = (*whole)[whole["hub"]].symbol;
    const GraphPtr part = buildGraphAround(whole->sharedSnapshot(), hub);
    QVERIFY(whole->isComplete());
    QVERIFY(!part->isComplete());
    QCOMPARE_GT(part->incoming(part->find(hub)).size(), 0U);
    QCOMPARE_LT(part->incoming(part->find(hub)).size(), whole->incoming(whole["hub"]).size());
}

void GraphTest::followsTrailsThroughOverrides()
{
    const GraphFixture graph(shop);
    QCOMPARE(graph.links(trail(*graph, graph["close"], TrailKind::Callees, 3, {})),
        QStringList({ "Stock.save calls flush", "Stock.save overrides Store.save", "close calls Store.save" }));
    QCOMPARE(graph.links(trail(*graph, graph["flush"], TrailKind::Callers, 2, {})),
        QStringList({ "Stock.save calls flush", "Stock.save overrides Store.save", "Stock.take calls Stock.save" }));
    QCOMPARE(graph.links(trail(*graph, graph["Store"], TrailKind::Inheritance, 2, {})),
        QStringList { "Stock extends Store" });
    QCOMPARE(graph.links(trail(*graph, graph["sell"], TrailKind::Imports, 2, {})),
        QStringList { "till.py imports stock.py" });
}

void GraphTest::cutsTrailsAtTheLimit()
{
    const GraphFixture graph(manyCallers(90));
    const Diagram diagram = trail(*graph, graph["hub"], TrailKind::Callers, 3, {});
    QCOMPARE(diagram.boxes.size(), trailLimit);
    QCOMPARE(diagram.boxesLeftOut, 91 - trailLimit);
}

void GraphTest::findsOnlyTheShortestPaths()
{
    const GraphFixture graph(R"(
--- steps.py
def start(): left(); right(); detour()
def left(): end(); start()
def right(): end()
def detour(): left()
def end(): ...
)");
    QCOMPARE(graph.links(shortestPaths(*graph, graph["start"], graph["end"], {})),
        QStringList({ "left calls end", "right calls end", "start calls left", "start calls right" }));
    QVERIFY(shortestPaths(*graph, graph["end"], graph["start"], {}).boxes.empty());
}

void GraphTest::mapsFoldersAndMarksCycles()
{
    const GraphFixture graph(layers);
    const Diagram map = folderMap(*graph, {});
    QCOMPARE(graph.links(map), QStringList({ "app calls db", "app calls util", "db calls app", "db calls util" }));
    for (const Box& box : map.boxes)
        QCOMPARE(box.mark == Mark::InCycle, box.title == "app" || box.title == "db");
    for (const Link& link : map.links)
        QCOMPARE(link.closesCycle, map.boxes[link.to.box].title == "app");

    const Diagram opened = folderMap(*graph, { .unfolded = { folderKey("db") } });
    QCOMPARE(opened.groups.size(), 1U);
    QCOMPARE(graph.links(opened),
        QStringList(
            { "app calls query.py", "app calls util", "query.py calls app", "query.py calls sql", "sql calls util" }));
}

void GraphTest::listsTheFoldersThatDependOnOne()
{
    const GraphFixture graph(layers);
    QCOMPARE(graph.links(neighbourhood(*graph, FolderScope { "util" }, {})),
        QStringList({ "app calls util", "db/sql calls util" }));
    QCOMPARE(graph.links(neighbourhood(*graph, FolderScope { "db", false }, {})),
        QStringList({ "app calls db", "db calls app", "db calls db/sql" }));
    QCOMPARE(graph.links(neighbourhood(*graph, FolderScope { "db", true }, {})),
        QStringList({ "app calls db", "db calls app", "db calls util" }));
}

void GraphTest::dependsOnThePrototypeNotTheDefinition()
{
    const GraphFixture graph(R"(
--- api/api.h
struct Hidden;
int work(Hidden* hidden);
inline int quick() { return work(0); }
--- impl/work.cpp
#include "../api/api.h"
struct Hidden { int count; };
int work(Hidden* hidden) { return hidden->count; }
--- user/main.cpp
#include "../api/api.h"
int main() { return work(0); }
)");
    QCOMPARE(graph.links(folderMap(*graph, {})), QStringList({ "impl imports api", "user calls api" }));
}

void GraphTest::breaksEveryCycle()
{
    constexpr int nodes = 8;
    std::mt19937 random(7);
    for (int round = 0; round < 200; ++round) {
        std::vector<Arc> arcs(random() % 16);
        for (Arc& arc : arcs)
            arc = { static_cast<int>(random() % nodes), static_cast<int>(random() % nodes) };
        const Cycles cycles = findCycles(nodes, arcs);
        std::vector<Arc> rest;
        for (std::size_t index = 0; index < arcs.size(); ++index) {
            if (cycles.closesCycle[index])
                QVERIFY(cycles.isInCycle[arcs[index].from] && cycles.isInCycle[arcs[index].to]);
            else
                rest.push_back(arcs[index]);
        }
        QVERIFY(findCycles(nodes, rest).isInCycle == std::vector<bool>(nodes));
    }
}

void GraphTest::callsOnlyWhatIsSurelyUnusedUnreferenced()
{
    const GraphFixture graph(R"(
--- go.mod
module tool
--- main.go
package main
func main() { used(); mystery().maybe() }
func dead() { dead() }
func Exported() {}
--- more.go
package main
func used() {}
type thing struct{}
func (t thing) maybe() {}
--- main_test.go
package main
func helper() {}
)");
    const Summary summary = summarise(*graph);
    QCOMPARE(graph.names(summary.entryPoints), QStringList { "main" });
    QCOMPARE(graph.names(summary.unreferenced), QStringList { "dead" });
    QCOMPARE(summary.mostUsed.size(), 1U);
    QCOMPARE(graph.name(summary.mostUsed.front().entity), "used");
    QCOMPARE(summary.languages.front().files, 3U);
}

void GraphTest::followsACallThroughAVariable()
{
    for (const auto& [declaration, link] :
        { std::pair("", "H.chain reads? H.view"), { "    chain = None\n", "H.chain writes? H.view" } }) {
        const GraphFixture graph(std::string("--- a.py\nclass H:\n") + declaration
            + "    def load(self):\n        self.chain = wrap(self.view)\n"
              "    def serve(self):\n        return len(self.chain())\n    def view(self): ...\n");
        const QStringList chain { link, "H.serve calls H.chain" };
        QCOMPARE(graph.links(trail(*graph, graph["H.serve"], TrailKind::Callees, 3, {})), chain);
        QCOMPARE(graph.links(trail(*graph, graph["H.view"], TrailKind::Callers, 3, {})), chain);
        QCOMPARE(graph.links(trail(*graph, graph["H.view"], TrailKind::Callers, 3, { .showCandidates = false })),
            QStringList());
    }
}

void GraphTest::keepsAMapNarrowAndUntangled()
{
    std::string text = "--- base/m.py\ndef f(): ...\n--- core/m.py\nfrom base.m import f\ndef g(): f()\n";
    for (int index = 0; index < 12; ++index)
        text += "--- p" + std::to_string(index) + "/m.py\nfrom base.m import f\nfrom core.m import g\n";
    const GraphFixture graph(text);
    const Diagram map = folderMap(*graph, {});
    QCOMPARE(map.links.size(), 13U);
    QCOMPARE(map.linksLeftOut, 12U);
    for (const Link& link : map.links)
        QCOMPARE_GT(map.boxes[link.from.box].level, map.boxes[link.to.box].level);
    for (const Box& box : map.boxes)
        QCOMPARE_LE(std::ranges::count(map.boxes, box.level, &Box::level), 4);
}

ONTOSCOPE_TEST(GraphTest)
#include "GraphTest.moc"
