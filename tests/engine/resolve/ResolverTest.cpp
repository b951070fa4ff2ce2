#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

#include <algorithm>
#include <random>

using namespace ontoscope;
using namespace ontoscope::test;

class ResolverTest : public QObject {
    Q_OBJECT

private slots:
    void endsCycles();
    void endsGenericsThatGrow();
    void givesUpOnChainsPastTheLimit();
    void answersAlikeInAnyOrder();
    void offersFewCandidatesThatFit();
    void findsOverrides();
};

void ResolverTest::endsCycles()
{
    checkNavigation(R"fixture(
--- a.py
from b import *
from b import ring
class Egg(Hen): ...
class Hen(Egg): ...
def ping(): return pong()
def pong(): return ping()
ping().‸unknown|nothing
‸unknown|ring
Egg().‸absent|shell
--- b.py
from a import *
from a import ring
)fixture");
}

void ResolverTest::endsGenericsThatGrow()
{
    std::string text = "--- a.py\nclass Box[T]:\n    def «grow»(self) -> Box[tuple[T, T]]: ...\nv0 = Box()\n";
    for (int index = 1; index < 100; ++index)
        text += "v" + std::to_string(index) + " = v" + std::to_string(index - 1) + ".grow()\n";
    checkNavigation(text + "v99.‸grow|grow\n");
}

void ResolverTest::givesUpOnChainsPastTheLimit()
{
    std::string text = "--- a.go\npackage a\ntype T struct{ «next» *T }\nvar v0 T\n";
    for (int index = 1; index < 1500; ++index)
        text += "var v" + std::to_string(index) + " = v" + std::to_string(index - 1) + ".next\n";
    // The near end is remembered before the far end is asked, and must not make the far end succeed.
    checkNavigation(text + "var _ = v20.‸next|next\nvar _ = ‸last|w.‸?next|next\nvar «last|w» = v1499\n");
}

void ResolverTest::answersAlikeInAnyOrder()
{
    const Fixture fixture(R"fixture(
--- a.py
class Leaf:
    def step(self): return Branch()
class Branch:
    def step(self): return Leaf()
def even(n): return odd(n).step() if n else Leaf()
def odd(n): return third(n).step() or even(n)
def third(n): return even(n).step() or odd(n)
def walk(node):
    at = Leaf()
    while node:
        at = at.step()
    return at.step(), even(1).step(), odd(1).step(), third(1).step()
)fixture");
    const FileId file = fixture.file("a.py");
    std::vector<ExprRef> uses;
    for (const ExprId id : fixture.snapshot()->file(file).facts.exprs()) {
        if (fixture.snapshot()->file(file).facts[id].isUse())
            uses.push_back({ file, id });
    }
    std::map<ExprRef, std::vector<Symbol>> alone;
    for (const ExprRef use : uses)
        alone[use] = Resolver(fixture.snapshot()).resolve(use).targets;
    QVERIFY(std::ranges::none_of(alone, [](const auto& entry) { return entry.second.empty(); }));

    std::mt19937 random(7);
    for (int round = 0; round < 30; ++round) {
        std::ranges::shuffle(uses, random);
        Resolver resolver(fixture.snapshot());
        for (const ExprRef use : uses)
            QVERIFY(resolver.resolve(use).targets == alone[use]);
    }
}

void ResolverTest::offersFewCandidatesThatFit()
{
    checkNavigation(R"fixture(
--- a.py
class One:
    def «one|deliver»(self, text): ...
    def append(self, text): ...
class Two:
    def «two|deliver»(self): ...
def f(thing):
    thing.‸?one|deliver("a")
    thing.‸?two|deliver()
    thing.‸unknown|deliver(1, 2, 3)
    thing.‸unknown|append("a")
)fixture");
}

void ResolverTest::findsOverrides()
{
    const Fixture fixture(R"fixture(
--- a.py
class «Base»:
    def «base|run»(self): ...
class «Middle»(Base): ...
class «Leaf»(Middle):
    def «leaf|run»(self): ...
class Stranger:
    def run(self): ...
)fixture");
    Resolver& resolver = fixture.resolver();
    QVERIFY(resolver.overridden(fixture.symbol("leaf")) == std::vector { fixture.symbol("base") });
    QVERIFY(resolver.implementations(fixture.symbol("base")) == std::vector { fixture.symbol("leaf") });
    QVERIFY(resolver.directSubtypes(fixture.symbol("Base")) == std::vector { fixture.symbol("Middle") });
    QVERIFY(resolver.implementations(fixture.symbol("Base"))
        == (std::vector { fixture.symbol("Middle"), fixture.symbol("Leaf") }));
}

ONTOSCOPE_TEST(ResolverTest)
#include "ResolverTest.moc"
