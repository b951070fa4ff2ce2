#include "engine/cache/Records.h"
#include "engine/diagnostics/Diagnostics.h"
#include "ontology/languages/Language.h"
#include "ontology/model/FactsCodec.h"
#include "ontology/model/FactsValidator.h"
#include "tests/support/Samples.h"
#include "tests/support/TestRunner.h"

#include <random>
#include <ranges>

using namespace ontoscope;

class StoredFactsTest : public QObject {
    Q_OBJECT

private slots:
    void comeBackAsTheyWere();
    void areRefusedOrHarmlessWhenForged();
};

namespace {

SourceFilePtr parsedSample(const test::SourceSample& sample)
{
    return makeSourceFile(sample.path, *languagesFor(sample.path).back(), SourceText(sample.text.toStdString()));
}

SnapshotPtr snapshotOfContents(const StoredFile& original, FileContents contents)
{
    return Snapshot::empty()->fork(
        { .files = { std::make_shared<StoredFile>(
              FileHead { original.path, original.language }, original.key, std::move(contents)) } });
}

std::string bytesOfFacts(const FileFacts& facts)
{
    std::string bytes;
    FactsCodec::append(bytes, facts);
    return bytes;
}

} // namespace

void StoredFactsTest::comeBackAsTheyWere()
{
    for (const test::SourceSample& sample : test::sampleProjects() | std::views::join) {
        const SourceFilePtr file = parsedSample(sample);
        std::optional<FileContents> contents = decodeBody(encodeBody(*file));
        QVERIFY(contents);
        QCOMPARE(contents->text.text(), file->text.text());
        QVERIFY(bytesOfFacts(contents->facts) == bytesOfFacts(file->facts));
        QVERIFY2(FactsValidator::accepts(contents->facts, file->text.size()), qPrintable(sample.text));
        for (const NameId name : file->facts.names()) {
            QCOMPARE(contents->facts.find(file->facts[name]), name);
            QVERIFY(file->summary.mayMention(file->facts[name]));
        }
        QCOMPARE(resolveProject(snapshotOfContents(*file, std::move(*contents)), { .jobs = 1 }).digest,
            resolveProject(Snapshot::empty()->fork({ .files = { file } }), { .jobs = 1 }).digest);
    }
}

void StoredFactsTest::areRefusedOrHarmlessWhenForged()
{
    std::mt19937 random(1);
    int refused = 0;
    int accepted = 0;
    for (const test::SourceSample& sample : test::sampleProjects() | std::views::join) {
        const SourceFilePtr file = parsedSample(sample);
        const std::string sound = bytesOfFacts(file->facts);
        for (int round = 0; round < test::roundsOr(4); ++round) {
            std::string bytes = sound;
            bytes[random() % bytes.size()] = static_cast<char>(random() % 8);
            std::optional<FileFacts> facts = FactsCodec::decode(bytes);
            if (!facts || !FactsValidator::accepts(*facts, file->text.size())) {
                ++refused;
                continue;
            }
            ++accepted;
            const SnapshotPtr snapshot = snapshotOfContents(*file, { file->text, std::move(*facts) });
            for (const Diagnostic& finding : projectDiagnostics(snapshot, { .jobs = 1 }))
                QCOMPARE(finding.path, sample.path);
        }
    }
    QVERIFY(refused > 100 && accepted > 100);
}

ONTOSCOPE_TEST(StoredFactsTest)
#include "StoredFactsTest.moc"
