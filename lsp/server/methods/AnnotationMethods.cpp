#include "engine/editing/Annotations.h"
#include "engine/editing/InlayHints.h"
#include "engine/editing/SemanticTokens.h"
#include "engine/queries/References.h"
#include "lsp/server/Methods.h"

namespace ontoscope::lsp {
namespace {

constexpr std::array<std::string_view, 15> tokenTypes = { "namespace", "class", "struct", "interface", "enum", "type",
    "typeParameter", "function", "method", "macro", "property", "enumMember", "variable", "parameter", "label" };
constexpr std::array tokenModifiers
    = { "declaration", "modification", "readonly", "static", "abstract", "async", "deprecated", "defaultLibrary" };

std::string_view tokenTypeOf(DeclKind kind)
{
    using enum DeclKind;
    switch (kind) {
    case Module:
    case Namespace:
    case Import:
        return "namespace";
    case Class:
    case Object:
    case Extension:
        return "class";
    case Struct:
    case Union:
    case Table:
    case View:
        return "struct";
    case Interface:
    case Trait:
        return "interface";
    case Enum:
        return "enum";
    case TypeAlias:
        return "type";
    case TypeParameter:
        return "typeParameter";
    case Function:
    case Test:
        return "function";
    case Method:
    case Constructor:
        return "method";
    case Macro:
        return "macro";
    case Field:
    case Property:
    case Column:
        return "property";
    case EnumMember:
        return "enumMember";
    case Constant:
    case Variable:
        return "variable";
    case Parameter:
        return "parameter";
    case Label:
        return "label";
    }
    std::unreachable();
}

unsigned modifierBits(const Snapshot& snapshot, const SemanticToken& token)
{
    const Decl& decl = snapshot.decl(token.symbol);
    const std::array<bool, tokenModifiers.size()> holds
        = { token.isDeclaration, token.isWrite, decl.kind == DeclKind::Constant || decl.has(DeclFlag::ReadOnly),
              decl.has(DeclFlag::Static), decl.has(DeclFlag::Abstract), decl.has(DeclFlag::Async),
              decl.has(DeclFlag::Deprecated), !isInProject(snapshot, token.symbol) };
    unsigned bits = 0;
    for (unsigned bit = 0; bit < holds.size(); ++bit)
        bits |= static_cast<unsigned>(holds[bit]) << bit;
    return bits;
}

Json encodeTokens(const Query& query, Range range)
{
    const Snapshot& snapshot = query.wire.snapshot;
    const SourceText& text = snapshot.file(query.file).text;
    std::vector<std::uint32_t> data;
    Position previous;
    for (const SemanticToken& token : semanticTokens(query.resolver, query.file, range)) {
        const Position start = text.positionAt(token.range.start, query.wire.client.columnUnit);
        const Position end = text.positionAt(token.range.end, query.wire.client.columnUnit);
        const auto type
            = std::ranges::find(tokenTypes, tokenTypeOf(snapshot.decl(token.symbol).kind)) - tokenTypes.begin();
        data.insert(data.end(),
            { start.line - previous.line, start.column - (start.line == previous.line ? previous.column : 0),
                end.column - start.column, static_cast<std::uint32_t>(type), modifierBits(snapshot, token) });
        previous = start;
    }
    return { { "data", data } };
}

Answer allTokens(const Query& query)
{
    return encodeTokens(query, { 0, query.wire.snapshot.file(query.file).text.size() });
}

Answer tokensInRange(const Query& query)
{
    return encodeTokens(query, query.range());
}

Answer inlayHint(const Query& query)
{
    return arrayOf(inlayHints(query.resolver, query.file, query.range()), [&](const InlayHint& hint) -> Json {
        const bool isType = hint.kind == InlayHint::Kind::Type;
        return { { "position", query.wire.position(query.file, hint.offset) }, { "kind", isType ? 1 : 2 },
            { "label", isType ? ": " + hint.text : hint.text + ':' }, { "paddingRight", !isType } };
    });
}

Answer documentLink(const Query& query)
{
    return arrayOf(importLinks(query.resolver, query.file), [&](const ImportLink& link) -> Json {
        return { { "range", query.wire.range({ query.file, link.range }) }, { "target", query.wire.uri(link.target) } };
    });
}

/// Counting is left to `codeLens/resolve`, which editors ask only for the lenses in view.
Answer codeLens(const Query& query)
{
    const Wire& wire = query.wire;
    return arrayOf(countedDeclarations(wire.snapshot, query.file), [&](Symbol symbol) -> Json {
        return { { "range", wire.range(locationOf(wire.snapshot, symbol)) }, { "data", wire.uri(query.file) } };
    });
}

Answer resolveCodeLens(const Query& query)
{
    const Wire& wire = query.wire;
    const FileId file = wire.fileFrom(query.param("data"));
    const Range range = wire.rangeFrom(file, query.param("range"));
    const Symbol symbol { file, wire.snapshot.file(file).facts.declarationAt(range.start) };
    if (!symbol)
        return rpc::failure(rpc::ErrorCode::ContentModified, "The declaration has moved");

    const References references = findReferences(query.resolver, query.resolver.canonical(symbol),
        { .exactOnly = wire.client.exactOnly, .stop = query.call->stopToken() });
    // The protocol has no command that shows references; an empty one makes the lens a plain label.
    return Json { { "range", query.param("range") },
        { "command", { { "title", referenceCountText(references) }, { "command", "" } } } };
}

} // namespace

MethodTable annotationMethods()
{
    const Json legend = { { "tokenTypes", tokenTypes }, { "tokenModifiers", tokenModifiers } };
    return {
        { "textDocument/semanticTokens/full",
            { allTokens, "/semanticTokensProvider", { { "legend", legend }, { "full", true }, { "range", true } } } },
        { "textDocument/semanticTokens/range", { tokensInRange } },
        { "textDocument/inlayHint", { inlayHint, "/inlayHintProvider" } },
        { "textDocument/documentLink", { documentLink, "/documentLinkProvider", Json::object() } },
        { "textDocument/codeLens", { codeLens, "/codeLensProvider", { { "resolveProvider", true } } } },
        { "codeLens/resolve", { resolveCodeLens } },
    };
}

} // namespace ontoscope::lsp
