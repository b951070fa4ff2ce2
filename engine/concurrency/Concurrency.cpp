#include "engine/concurrency/Concurrency.h"

#include "engine/changes/ParsedFile.h"
#include "engine/queries/Outline.h"

#include <QRegularExpression>

#include <algorithm>

namespace ontoscope {
namespace {

/// Enough of the text before a bracket to hold the name of what is called.
constexpr std::uint32_t calleeLength = 80;

bool namesLock(const Snapshot& snapshot, Symbol member)
{
    static const QRegularExpression lock(R"(\b(\w*Mutex|\w*mutex(_t)?|\w*Lock|pthread_\w*lock_t|_?Atomic\w*|atomic\w*)"
                                         R"(|\w*Semaphore(Slim)?|Condition)\b(?!\s*;))");
    const Decl& decl = snapshot.decl(member);
    const SourceText& text = snapshot.file(member.file).text;
    const Range line = text.lineRange(text.lineAt(decl.nameRange.start));
    const Range written { std::max(line.start, std::min(decl.range.start, decl.signature.start)), line.end };
    return isData(decl.kind) && lock.match(QString::fromUtf8(text.text(written))).hasMatch();
}

std::string boundaryAround(const ParsedFile& parsed, const SourceText& text, std::uint32_t offset)
{
    static const QRegularExpression starter(
        R"(\b(spawn\w*|j?[Tt]hread|Process|Timer|Worker|pthread_create|submit|create_task|ensure_future|to_thread)"
        R"(|run_in_executor|(run|supply)Async|startVirtualThread|Task(\.(Run|detached))?|StartNew|QueueUserWorkItem)"
        R"(|launch|async|Go|setTimeout|setInterval|setImmediate)\s*(<[^()]*>)?(\s\w+)?\s*$)");
    for (Node node = parsed.nodeAt(offset); node; node = node.parent()) {
        if (node.firstNode().is("go"_token))
            return "go";
        const std::string_view kind = node.kindName();
        const bool holdsArguments = kind.ends_with("arguments") || kind == "argument_list" || kind == "call_suffix"
            || kind == "annotated_lambda" || kind == "initializer_list";
        if (!holdsArguments)
            continue;
        const Range before { node.start() - std::min(node.start(), calleeLength), node.start() };
        if (const auto match = starter.match(QString::fromUtf8(text.text(before))); match.hasMatch())
            return match.captured(1).toStdString();
    }
    return {};
}

} // namespace

bool isSyncGuarded(Resolver& resolver, Symbol symbol)
{
    const Snapshot& snapshot = resolver.snapshot();
    const Decl& decl = snapshot.decl(symbol);
    if (snapshot.file(symbol.file).text.text({ decl.signature.start, decl.nameRange.start }).contains("synchronized "))
        return true;
    const Symbol type = isType(decl.kind) ? symbol : parentEntity(resolver, symbol);
    return type && isType(snapshot.decl(type).kind)
        && std::ranges::any_of(lexicalChildren(snapshot, resolver.canonical(type)),
            [&snapshot](Symbol member) { return namesLock(snapshot, member); });
}

std::vector<std::string> concurrentBoundaries(const SourceFile& file, std::span<const std::uint32_t> offsets)
{
    const ParsedFile parsed(*file.language, file.text.text());
    std::vector<std::string> boundaries;
    for (const std::uint32_t offset : offsets)
        boundaries.push_back(boundaryAround(parsed, file.text, offset));
    return boundaries;
}

} // namespace ontoscope
