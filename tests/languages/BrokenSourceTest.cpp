#include "engine/resolve/Resolver.h"
#include "ontology/languages/Language.h"
#include "tests/support/Samples.h"
#include "tests/support/TestRunner.h"

#include <random>
#include <ranges>
#include <set>

using namespace ontoscope;

/// Damages the files of the other language tests, as typing does, and reads them again.
class BrokenSourceTest : public QObject {
    Q_OBJECT

private slots:
    void yieldsSoundFacts();
};

namespace {

QString damaged(QString text, std::mt19937& random)
{
    const auto place = [&] { return static_cast<qsizetype>(random() % static_cast<std::size_t>(text.size() + 1)); };
    for (int edits = 0; edits < 3; ++edits) {
        const qsizetype at = place();
        const auto length = static_cast<qsizetype>(1 + random() % 12);
        if (random() % 2 == 0)
            text.remove(at, length);
        else
            text.insert(at, text.mid(place(), length));
    }
    return text;
}

/// What is wrong with a file's facts, or with what they resolve to; empty if nothing is.
std::string faultIn(const SnapshotPtr& snapshot, FileId id)
{
    const SourceFile& file = snapshot->file(id);
    const auto isInText = [&](Range range) { return range.start <= range.end && range.end <= file.text.size(); };
    for (const DeclId decl : file.facts.decls()) {
        if (!isInText(file.facts[decl].range) || !isInText(file.facts[decl].nameRange))
            return "a declaration lies outside the text";
    }
    Resolver resolver(snapshot);
    for (const ExprId use : file.facts.exprs()) {
        if (!file.facts[use].isUse())
            continue;
        if (!isInText(file.facts.rangeOf(use)))
            return "a use lies outside the text";
        for (const Symbol target : resolver.resolve({ id, use }).targets) {
            if (!target || std::to_underlying(target.id) >= snapshot->file(target.file).facts.decls().count)
                return "a use leads to no declaration";
        }
    }
    return {};
}

} // namespace

void BrokenSourceTest::yieldsSoundFacts()
{
    const int rounds = test::roundsOr(4);
    std::mt19937 random(1);
    std::set<const Language*> covered;
    for (const test::SourceSample& sample : test::sampleProjects() | std::views::join) {
        const Language& language = *languagesFor(sample.path).back();
        covered.insert(&language);
        for (int round = 0; round < rounds; ++round) {
            const std::string text = damaged(sample.text, random).toStdString();
            const SnapshotPtr snapshot
                = Snapshot::empty()->fork({ .files = { makeSourceFile(sample.path, language, SourceText(text)) } });
            const std::string fault = faultIn(snapshot, snapshot->findFile(sample.path));
            QVERIFY2(fault.empty(), (fault + " in " + sample.path + ":\n" + text).c_str());
        }
    }
    QCOMPARE(covered.size(), languages().size());
}

ONTOSCOPE_TEST(BrokenSourceTest)
#include "BrokenSourceTest.moc"
