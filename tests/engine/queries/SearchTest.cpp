#include "engine/queries/Search.h"

#include "engine/queries/SearchIndex.h"
#include "engine/queries/Symbols.h"
#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

#include <QTest>

#include <random>

using namespace ontoscope;

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void boundsEveryScore();
    void cutsTheListWithoutChangingItsHead();
    void findsOwnersThatAreWrittenApart();
    void readsOnlyChangedFilesAgain();
};

namespace {

std::string randomWord(std::mt19937& random, unsigned longest)
{
    static constexpr auto pieces = std::to_array<const char*>({ "a", "b", "c", "A", "B", "_", "é", "à", "ũ" });
    std::string word;
    for (auto count = 1 + (random() % longest); count > 0; --count)
        word += pieces.at(random() % pieces.size());
    return word;
}

QStringList namesFound(Resolver& resolver, std::string_view query, const SearchOptions& options = {})
{
    QStringList names;
    for (const SearchHit& hit : searchEntities(resolver, query, options).hits)
        names.append(QString::fromStdString(dottedName(resolver, hit.symbol)));
    return names;
}

} // namespace

void SearchTest::boundsEveryScore()
{
    std::mt19937 random(1);
    int matches = 0;
    for (int round = 0; round < 5000; ++round) {
        const std::string pattern = randomWord(random, 3);
        const std::string text = randomWord(random, 9);
        const auto match = fuzzyMatch(pattern, text);
        QCOMPARE(fuzzyBound(pattern, text).has_value(), match.has_value());
        if (!match)
            continue;
        ++matches;
        QCOMPARE_GE(fuzzyBound(pattern, text).value_or(-1000), match->score);
        QCOMPARE(letterSet(pattern) & ~letterSet(text), 0U);
    }
    QCOMPARE_GT(matches, 500);
}

void SearchTest::cutsTheListWithoutChangingItsHead()
{
    std::mt19937 random(2);
    std::string text;
    for (const char* file : { "ab.py", "ba.py", "test_c.py" }) {
        text += std::string("--- ") + file + "\n";
        for (int type = 0; type < 8; ++type) {
            text += "class " + randomWord(random, 5) + ":\n";
            for (int member = 0; member < 6; ++member)
                text += "    def " + randomWord(random, 6) + "(self): ...\n";
        }
    }
    const test::Fixture fixture(text);
    SearchIndex index;
    for (int round = 0; round < 100; ++round) {
        const std::string query = (round % 2 == 0 ? "" : randomWord(random, 2) + ".") + randomWord(random, 2);
        const QStringList all = namesFound(fixture.resolver(), query, { .limit = 1000 });
        QCOMPARE(namesFound(fixture.resolver(), query, { .limit = 4, .index = &index }), all.mid(0, 4));
        QCOMPARE(searchEntities(fixture.resolver(), query, { .limit = 4, .index = &index }).total,
            static_cast<std::size_t>(all.size()));
    }
}

void SearchTest::findsOwnersThatAreWrittenApart()
{
    const test::Fixture fixture("--- web/a.go\npackage web\ntype Server struct{}\ntype Client struct{}\n"
                                "func (s *Server) Close() {}\nfunc (c Client) Close() {}\n"
                                "--- lib.rs\nstruct Pool;\nimpl Pool { fn close(&self) {} }\n");
    for (const auto& [query, owner] :
        { std::pair("serv.clo", "Server"), { "web.Client.Close", "Client" }, { "Pool::close", "Pool" } }) {
        const QStringList names = namesFound(fixture.resolver(), query);
        QCOMPARE(names.size(), 1);
        QVERIFY2(names.first().contains(owner), query);
    }
}

void SearchTest::readsOnlyChangedFilesAgain()
{
    const test::Fixture fixture("--- a.py\ndef old(): ...\n--- b.py\ndef other(): ...\n");
    const Snapshot& before = fixture.resolver().snapshot();
    const SnapshotPtr after = before.withText(before.projectFiles().front(), "def fresh(): ...\n");
    SearchIndex index;
    const SearchIndex::Files first = index.update(before);
    Resolver resolver(after);
    QCOMPARE(namesFound(resolver, "", { .index = &index }), QStringList({ "a.fresh", "b.other" }));
    QCOMPARE(index.update(*after).back(), first.back());
}

ONTOSCOPE_TEST(SearchTest)
#include "SearchTest.moc"
