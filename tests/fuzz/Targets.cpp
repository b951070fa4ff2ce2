#include "tests/fuzz/Targets.h"

#include "engine/cache/CacheArchive.h"
#include "engine/cache/Records.h"
#include "engine/diagnostics/Diagnostics.h"
#include "engine/editing/Completion.h"
#include "engine/files/FileUri.h"
#include "engine/queries/Hover.h"
#include "engine/workspace/Threads.h"
#include "lsp/rpc/Frame.h"
#include "lsp/rpc/Message.h"
#include "ontology/host/Host.h"
#include "ontology/languages/Language.h"
#include "ontology/model/FactsCodec.h"
#include "ontology/model/FactsValidator.h"
#include "tests/support/Fixture.h"
#include "tests/support/Samples.h"

#include <ranges>
#include <sstream>

namespace ontoscope::test {
namespace {

using Seeds = std::vector<std::string>;

void promise(bool holds, const char* what)
{
    if (!holds)
        throw std::logic_error(what);
}

void readFrames(std::string_view bytes)
{
    rpc::FrameDecoder decoder;
    for (const std::string_view half : { bytes.substr(0, bytes.size() / 2), bytes.substr(bytes.size() / 2) }) {
        decoder.append(half);
        std::size_t steps = 0;
        for (auto frame = decoder.next(); !frame || frame->has_value(); frame = decoder.next()) {
            promise(++steps <= bytes.size(), "the decoder moves on");
            if (!frame) {
                promise(!frame.error().describe().contains('\n'), "an error is one line");
                decoder.skipJunk();
            } else if (const auto message = rpc::decodeMessage(frame->value_or(rpc::Frame()).body)) {
                promise(rpc::decodeMessage(rpc::encodeMessage(*message)).has_value(), "a message can be passed on");
            }
        }
    }
}

Seeds frameSeeds()
{
    return { rpc::encodeFrame(R"({"jsonrpc":"2.0","id":1,"method":"a","params":{"b":[1.5,"\u00e9"]}})")
            + rpc::encodeFrame(R"({"jsonrpc":"2.0","id":"x","error":{"code":-1,"message":"m"}})"),
        "Content-Type: a\r\n" + rpc::encodeFrame(R"({"jsonrpc":"2.0","id":2,"result":null})") };
}

void serveEnvelopes(std::string_view bytes)
{
    std::istringstream input { std::string(bytes) };
    std::stringstream output;
    host::serve(input, output, 1);
    for (std::string line; std::getline(output, line);)
        promise(nlohmann::json::accept(line), "each reply is a line of JSON");
}

Seeds envelopeSeeds()
{
    return { R"({"version":1,"id":1,"method":"languages.list"})"
             "\n",
        R"({"version":1,"id":2,"method":"ontology.extract","params":{"filename":"a.py","source":"class A:\r\n def f(): 1"}})"
        "\n" };
}

void readUri(std::string_view bytes)
{
    for (const PathStyle style : { PathStyle::Posix, PathStyle::Windows }) {
        if (const auto path = pathOfFileUri(bytes, style))
            promise(fileUriOfPath(*path).starts_with("file:"), "a path has a URI");
    }
}

Seeds uriSeeds()
{
    return { "file:///a%20b/%C3%A9.py", "file:///c%3A/Users/../a.ts", "file://server/share/a#b", "untitled:1" };
}

SourceFilePtr parsed(const SourceSample& sample)
{
    return makeSourceFile(sample.path, *languagesFor(sample.path).back(), SourceText(sample.text.toStdString()));
}

/// A path, a text and its facts, with a zero byte after the first two.
void readFacts(std::string_view bytes)
{
    const std::size_t pathEnd = bytes.find('\0');
    const std::size_t textEnd = bytes.find('\0', pathEnd + 1);
    const std::vector<const Language*> matching = languagesFor(bytes.substr(0, pathEnd));
    if (textEnd == std::string_view::npos || matching.empty())
        return;
    const SourceText text(QString::fromUtf8(bytes.substr(pathEnd + 1, textEnd - pathEnd - 1)).toStdString());
    std::optional<FileFacts> facts = FactsCodec::decode(bytes.substr(textEnd + 1));
    if (!facts || !FactsValidator::accepts(*facts, text.size()))
        return;
    const FileHead head { "/project/a." + std::string(matching.back()->extensions.front()), matching.back() };
    const auto file = std::make_shared<StoredFile>(head, CacheKey(), FileContents { text, std::move(*facts) });
    projectDiagnostics(Snapshot::empty()->fork({ .files = { file } }), { .jobs = 1 });
}

Seeds factsSeeds()
{
    Seeds seeds;
    for (const SourceSample& sample : sampleProjects() | std::views::join) {
        const SourceFilePtr file = parsed(sample);
        FactsCodec::append(seeds.emplace_back(sample.path + '\0' + std::string(file->text.text()) + '\0'), file->facts);
    }
    return seeds;
}

void importArchive(std::string_view bytes)
{
    static const TemporaryProject folder;
    static const CachePtr cache = Cache::open(folder.root()).value();
    folder.write("archive", QByteArray(bytes));
    const auto counts = importCache(folder.stdPath("archive"), *cache);
    promise(counts || !counts.error().empty(), "a refusal has a reason");
    decodeBody(bytes);
}

Seeds archiveSeeds()
{
    const SourceFilePtr file = parsed({ "/project/a.py", "class A:\n    def f(self): return self\n" });
    const TemporaryProject folder;
    exportCache(*Snapshot::empty()->fork({ .files = { file } }), folder.stdPath("archive")).value();
    QFile archive(folder.path("archive"));
    promise(archive.open(QIODevice::ReadOnly), "the export can be read");
    return { archive.readAll().toStdString(), encodeBody(*file) };
}

void analyse(const Fixture& fixture)
{
    const Snapshot& snapshot = *fixture.snapshot();
    projectDiagnostics(fixture.snapshot(), { .jobs = 1 });
    for (const FileId id : snapshot.projectFiles()) {
        const SourceFile& file = snapshot.file(id);
        promise(FactsValidator::accepts(file.facts, file.text.size()), "lowering gives sound facts");
        const std::size_t dot = file.text.text().rfind('.');
        const std::uint32_t caret = dot != std::string_view::npos ? static_cast<std::uint32_t>(dot) + 1 : 0;
        hoverAt(fixture.resolver(), id, caret);
        if (caret != 0)
            completionsAt(snapshot, id, caret);
    }
}

/// A project as a Fixture spells it.
void analyseSources(std::string_view bytes)
{
    std::unique_ptr<Fixture> fixture;
    try {
        fixture = std::make_unique<Fixture>(QString::fromUtf8(bytes).remove(u'«').remove(u'‸').toStdString());
    } catch (const std::invalid_argument&) {
        return;
    }
    analyse(*fixture);
}

Seeds sourceSeeds()
{
    Seeds seeds;
    for (const std::vector<SourceSample>& project : sampleProjects()) {
        std::string& seed = seeds.emplace_back();
        for (const SourceSample& sample : project)
            seed += "\n--- " + sample.path + '\n' + sample.text.toStdString();
    }
    return seeds;
}

/// For the stack that analysis is given in the program.
template<void (*run)(std::string_view)>
void onWorker(std::string_view bytes)
{
    runOnWorkers(1, [bytes] { run(bytes); });
}

} // namespace

std::span<const FuzzTarget> fuzzTargets()
{
    static constexpr auto targets = std::to_array<FuzzTarget>(
        { { "frames", readFrames, frameSeeds }, { "envelopes", onWorker<serveEnvelopes>, envelopeSeeds },
            { "uris", readUri, uriSeeds }, { "facts", readFacts, factsSeeds },
            { "archives", importArchive, archiveSeeds }, { "sources", onWorker<analyseSources>, sourceSeeds } });
    return targets;
}

} // namespace ontoscope::test
