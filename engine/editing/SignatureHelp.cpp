#include "engine/editing/SignatureHelp.h"

#include "engine/editing/CallSites.h"
#include "engine/editing/Draft.h"
#include "engine/editing/Tokens.h"
#include "engine/queries/Presentation.h"

#include <QByteArray>

#include <algorithm>

namespace ontoscope {
namespace {

std::string oneLine(std::string_view text)
{
    return QByteArray(text).simplified().toStdString();
}

/// Where a parameter is in the label: all that was written for it, or else just its name.
Range locateParameter(
    const Snapshot& snapshot, const CallMatch& match, Symbol parameter, std::string_view label, std::size_t from)
{
    const SourceText& text = snapshot.file(parameter.file).text;
    const Decl& decl = snapshot.decl(parameter);
    // In `a, b int`, two parameters are written as one.
    const bool isShared = std::ranges::any_of(match.parameters,
        [&](Symbol other) { return other != parameter && decl.range.contains(snapshot.decl(other).nameRange.start); });
    for (const Range written : { isShared ? decl.nameRange : decl.range, decl.nameRange }) {
        const std::string part = oneLine(text.text(written));
        for (auto at = label.find(part, from); !part.empty() && at != std::string_view::npos;
            at = label.find(part, at + 1)) {
            const Range found { static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(at + part.size()) };
            if (wordAt(label, found.start).start == found.start && wordAt(label, found.end).end == found.end)
                return found;
        }
    }
    return {};
}

Signature describe(Resolver& resolver, const CallMatch& match, std::size_t argument)
{
    const Snapshot& snapshot = resolver.snapshot();
    const Symbol function = match.function->symbol;
    Signature signature { oneLine(signatureText(resolver, function)), documentation(resolver, function) };

    // Parameters come after the name, which keeps a receiver or a result type from being taken for one.
    const std::string name = std::string(snapshot.file(function.file).facts.nameOf(function.id).text) + '(';
    std::size_t from = signature.label.contains(name) ? signature.label.find(name) + name.size() : 0;
    for (const Symbol parameter : match.parameters) {
        Range range = locateParameter(snapshot, match, parameter, signature.label, from);
        if (range.isEmpty())
            continue;
        from = range.end;
        if (argument < match.parameterOfArgument.size() && match.parameterOfArgument[argument] == parameter)
            signature.activeParameter = signature.parameters.size();
        signature.parameters.push_back({ range, documentation(resolver, parameter) });
    }
    return signature;
}

std::size_t argumentIndexAt(const Tokens::Arguments& arguments, std::uint32_t caret)
{
    return std::ranges::lower_bound(arguments.commas, caret) - arguments.commas.begin();
}

} // namespace

std::vector<Signature> signaturesAt(const Snapshot& snapshot, FileId file, std::uint32_t caret)
{
    const SourceFile& source = snapshot.file(file);
    const std::vector<Tokens::Arguments> lists = Tokens(source).argumentsAround(caret);
    if (lists.empty())
        return {};

    // An argument that is yet to be written gets a stand-in, so that it is matched to a parameter like the others.
    const std::size_t innermost = argumentIndexAt(lists.front(), caret);
    const Range written = lists.front().items[innermost];
    const bool isFinished = source.facts.problems().empty() && !written.isEmpty();
    const bool isInArgument = !written.isEmpty() && written.start < caret && written.end <= caret;
    const std::uint32_t draftCaret = isInArgument ? written.end : caret;
    Resolver resolver(
        snapshot.fork({ .files = { isFinished ? snapshot.sharedFile(file) : draftAt(source, draftCaret).file } }));

    const auto calls = callsByCalleeEnd(resolver.snapshot().file(file).facts);
    for (const Tokens::Arguments& arguments : lists) {
        const auto call = calls.find(arguments.callee.end);
        if (call == calls.end())
            continue;
        std::vector<Signature> signatures;
        for (const CallMatch& match : resolver.matchCall({ file, call->second })) {
            if (match.function->symbol)
                signatures.push_back(describe(resolver, match, argumentIndexAt(arguments, caret)));
        }
        std::ranges::stable_partition(
            signatures, [](const Signature& signature) { return signature.activeParameter.has_value(); });
        return signatures;
    }
    return {};
}

} // namespace ontoscope
