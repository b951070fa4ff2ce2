#include "ontology/languages/sql/SqlLowering.h"

#include <algorithm>
#include <array>

namespace ontoscope::sql {
namespace {

/// Brackets nested deeper than this are left unread.
constexpr std::size_t maximumDepth = 150;

} // namespace

bool isReserved(std::uint64_t hash)
{
    static constexpr auto words = [] {
        auto all = std::to_array({ "alter"_word, "and"_word, "as"_word, "asc"_word, "begin"_word, "by"_word,
            "check"_word, "constraint"_word, "create"_word, "cross"_word, "declare"_word, "delete"_word, "desc"_word,
            "do"_word, "drop"_word, "else"_word, "elseif"_word, "elsif"_word, "end"_word, "except"_word, "exec"_word,
            "execute"_word, "fetch"_word, "for"_word, "foreign"_word, "from"_word, "full"_word, "grant"_word,
            "group"_word, "having"_word, "if"_word, "in"_word, "inner"_word, "insert"_word, "intersect"_word,
            "into"_word, "is"_word, "join"_word, "left"_word, "limit"_word, "loop"_word, "merge"_word, "minus"_word,
            "natural"_word, "not"_word, "offset"_word, "on"_word, "or"_word, "order"_word, "outer"_word, "primary"_word,
            "print"_word, "qualify"_word, "references"_word, "return"_word, "returning"_word, "right"_word,
            "select"_word, "set"_word, "straight_join"_word, "tablesample"_word, "then"_word, "to"_word, "union"_word,
            "unique"_word, "update"_word, "using"_word, "values"_word, "when"_word, "where"_word, "while"_word,
            "window"_word, "with"_word });
        std::ranges::sort(all);
        return all;
    }();
    return std::ranges::binary_search(words, hash);
}

Lowering::Lowering(FactsBuilder& builder)
    : m_out(builder)
    , m_list(builder.text())
    , m_tokens(m_list.tokens)
    , m_end(m_tokens.size() - 1)
{
}

const Token& Lowering::peek(Index ahead) const
{
    return m_at + ahead < m_end ? m_tokens[m_at + ahead] : m_tokens.back();
}

bool Lowering::acceptPair(std::uint64_t first, std::uint64_t second)
{
    if (!is(first) || peek(1).hash != second)
        return false;
    m_at += 2;
    return true;
}

bool Lowering::isName(Index ahead) const
{
    return peek(ahead).kind == TokenKind::Word || peek(ahead).kind == TokenKind::QuotedName;
}

bool Lowering::isFreeName() const
{
    return isName() && !isReserved(peek().hash);
}

bool Lowering::startsQuery(Index ahead) const
{
    const std::uint64_t hash = peek(ahead).hash;
    return hash == "select"_word
        || (hash == "with"_word && isName(ahead + 1) && peek(ahead + 1).hash != "ordinality"_word)
        || (hash == "values"_word && peek(ahead + 1).kind == TokenKind::Open)
        || (hash == "table"_word && isName(ahead + 1));
}

/// For scripts that leave out their semicolons.
bool Lowering::startsStatement() const
{
    if (is("create"_word, "declare"_word, "begin"_word, "end"_word, "exec"_word, "print"_word))
        return true;
    const std::uint64_t next = peek(1).hash;
    return (is("insert"_word) && next == "into"_word) || (is("delete"_word) && next == "from"_word)
        || (is("alter"_word, "drop"_word) && next == "table"_word);
}

void Lowering::advance()
{
    if (atEnd())
        return;
    const Token& token = m_tokens[m_at];
    if (token.kind != TokenKind::Open) {
        ++m_at;
        return;
    }
    // Brackets that were left open share the token that ends them all.
    const bool isClosed = m_tokens[token.partner].kind == TokenKind::Close && token.partner < m_end;
    m_at = std::min<Index>(token.partner + (isClosed ? 1 : 0), m_end);
}

void Lowering::skipExistenceTest()
{
    if (acceptPair("if"_word, "not"_word))
        accept("exists"_word);
    else
        acceptPair("if"_word, "exists"_word);
}

void Lowering::skipStatement()
{
    while (!atBoundary() && !startsStatement())
        advance();
}

Range Lowering::rangeFrom(Index first) const
{
    return { m_tokens[first].range.start, m_tokens[std::max(first + 1, std::min(m_at, m_end)) - 1].range.end };
}

Word Lowering::word(Index token)
{
    Range range = m_tokens[token].range;
    if (m_tokens[token].kind != TokenKind::Word)
        range = { range.start + 1, std::max(range.start + 1, range.end - 1) };
    return Word(std::string_view(m_list.folded).substr(range.start, range.size()), range);
}

Lowering::Path Lowering::path()
{
    if (!isName())
        return {};
    Path result { m_at, m_at, true };
    for (++m_at;
        is("."_word, ".."_word) && isName(1) && (is("."_word) || m_tokens[m_at - 1].range.end == peek().range.start);
        m_at += 2)
        result.last = m_at + 1;
    return result;
}

Lowering::Index Lowering::partEnd(Index limit) const
{
    Index at = m_at;
    while (at < limit && m_tokens[at].hash != ","_word)
        at = m_tokens[at].kind == TokenKind::Open ? m_tokens[at].partner : at + 1;
    return std::min(at, limit);
}

bool Lowering::descend()
{
    if (m_depth < maximumDepth) {
        ++m_depth;
        return true;
    }
    m_out.addProblem(SyntaxProblem::Kind::TooDeep, peek().range);
    return false;
}

} // namespace ontoscope::sql
