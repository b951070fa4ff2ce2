#include "ontology/languages/cpp/lowering/CppMacroBodies.h"

#include <algorithm>

namespace ontoscope::cpp {
namespace {

bool needsTree(Tokens body)
{
    std::size_t at = 0;
    while (at < body.size() && !body[at].closes() && (!body[at].opens() || body[at].span != 0))
        at = body.skip(at);
    const std::size_t name = body[0].is(TokenKind::Identifier) ? 1 : 2;
    const bool declares = body[0].isWord() && !body[0].is(TokenKind::Keyword) && body.size() > 1
        && (body[1].is(TokenKind::Identifier) && !body[0].is(TokenKind::Tag) ? body[2].kind != TokenKind::String
                                                                             : body[name].is(TokenKind::Identifier));
    return at >= body.size()
        && (declares || std::ranges::any_of(body, [](const Token& token) { return token.is(";"_token, "{"_token); }));
}

/// A pasted name becomes one filler, and a quoted parameter an empty string.
void copyBody(Tokens body, std::string_view source, std::string& text)
{
    for (std::size_t at = 0; at < body.size(); ++at) {
        const std::size_t first = at;
        if (at > 0 && source.substr(body[at - 1].end(), body[at].start - body[at - 1].end()).contains('\n'))
            text[body[at].start - 1] = '\n';
        while (body[at].isWord() && body[at + 1].is("##"_token))
            at += 2;
        const bool isAccess
            = body[at].is("public"_token, "protected"_token, "private"_token) && body[at + 1].is(":"_token);
        if (isAccess) {
            ++at;
            continue;
        }
        const Range range = body.slice(first, at + 1).range();
        if (at != first)
            text.replace(range.start, range.size(), range.size(), '_');
        else if (body[at].is("#"_token) && body[++at].isWord())
            text.replace(range.start, 2, "\"\"");
        else if (!body[first].is("##"_token))
            text.replace(range.start, range.size(), body[first].text);
    }
}

} // namespace

MacroBodies::MacroBodies(FactsBuilder& builder, Dialect dialect, const PreparedText& file)
{
    for (const Omission& omission : file.omissions()) {
        if (omission.kind != Omission::Kind::Directive || !omission.tokens[1].is("define"_token))
            continue;
        const MacroDefinition macro(omission.tokens);
        if (!needsTree(macro.body))
            continue;
        // The end of one block may run into the next `#define`, but not as far as its name.
        m_text.resize(macro.body.range().end, ' ');
        m_text[macro.name.start] = '{';
        copyBody(macro.body, builder.text(), m_text);
        m_text += ";}";
    }
    if (m_text.empty())
        return;
    m_parsedText = m_text;
    m_prepared.emplace(m_text, dialect).applyTo(m_parsedText);
    m_block = m_tree.emplace(grammarOf(dialect), m_parsedText).root().first();
    m_lowering.emplace(builder, builder.text(), dialect, *m_prepared, nullptr);
}

std::optional<ExprId> MacroBodies::lower(Tokens body, DeclId macro)
{
    const Range range = body.range();
    while (m_block && m_block.end() <= range.start)
        m_block = m_block.next();
    if (!m_block.is("compound_statement"_kind) || m_block.start() > range.start || m_block.end() != range.end + 2
        || m_block.hasError())
        return std::nullopt;
    return m_lowering->lowerMacroBlock(m_block, macro);
}

} // namespace ontoscope::cpp
