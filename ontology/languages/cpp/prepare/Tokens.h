#pragma once

#include "ontology/lowering/SyntaxTree.h"

#include <span>

namespace ontoscope::cpp {

enum class Dialect : std::uint8_t { C, Cpp };

enum class TokenKind : std::uint8_t {
    End, ///< Stands for what lies past the last token.
    Punctuation,
    Number,
    String, ///< Characters too.
    Identifier,
    Primitive, ///< `int`, `unsigned`, `auto`
    Tag, ///< `struct`, `class`, `union`, `enum`
    Qualifier, ///< May also follow a declarator: `const`, `override`.
    Specifier, ///< `static`, `typedef`, `virtual`
    Keyword, ///< Any other.
};

/// A preprocessing token. It does not own its text.
struct Token {
    std::string_view text;
    std::uint32_t start = 0;
    NodeKind spelling {}; ///< Compares with `"static"_token`.
    std::uint32_t span = 0; ///< For an opening bracket, how many tokens on its partner is; zero without one.
    TokenKind kind = TokenKind::End;
    bool startsLine = false;

    std::uint32_t end() const { return start + static_cast<std::uint32_t>(text.size()); }
    Range range() const { return { start, end() }; }
    bool is(TokenKind other) const { return kind == other; }
    template<typename... Spellings>
    bool is(NodeKind first, Spellings... others) const
    {
        return spelling == first || ((spelling == others) || ...);
    }
    bool isWord() const { return kind >= TokenKind::Identifier; }
    bool isLiteral() const { return kind == TokenKind::Number || kind == TokenKind::String; }
    bool opens() const { return is("("_token, "["_token, "{"_token); }
    bool closes() const { return is(")"_token, "]"_token, "}"_token); }
};

/// A view of tokens that can be read past either end.
class Tokens {
public:
    Tokens() = default;
    Tokens(std::span<const Token> tokens)
        : m_tokens(tokens)
    {
    }

    const Token& operator[](std::size_t index) const
    {
        static constexpr Token nothing;
        return index < m_tokens.size() ? m_tokens[index] : nothing;
    }
    std::size_t size() const { return m_tokens.size(); }
    bool isEmpty() const { return m_tokens.empty(); }
    auto begin() const { return m_tokens.begin(); }
    auto end() const { return m_tokens.end(); }
    const Token& last() const { return (*this)[size() - 1]; }
    Range range() const { return { (*this)[0].start, last().end() }; }

    Tokens slice(std::size_t from, std::size_t to = SIZE_MAX) const;
    /// The index after a token, or after the whole group that it opens.
    std::size_t skip(std::size_t index) const { return index + (*this)[index].span + 1; }
    /// What a bracket encloses.
    Tokens inside(std::size_t index) const { return slice(index + 1, index + (*this)[index].span); }
    /// The index after the template arguments that start at `index`; `index` itself if they are none.
    std::size_t skipTemplateArguments(std::size_t index) const;
    /// The index of the next comma outside brackets, or the size.
    std::size_t nextComma(std::size_t index) const;

private:
    std::span<const Token> m_tokens;
};

/// The parts of a `#define`.
struct MacroDefinition {
    explicit MacroDefinition(Tokens directive);

    const Token& name;
    bool takesArguments;
    Tokens parameters;
    Tokens body;
};

struct Comment {
    Range range;
    bool startsLine = false;
};

/// Splits a text into tokens, and sets the comments aside.
class Lexer {
public:
    Lexer(std::string_view text, Dialect dialect)
        : m_text(text)
        , m_dialect(dialect)
    {
    }

    /// Of kind End at the end of the text.
    Token next();
    /// The same, but the end of a logical line ends the tokens too.
    Token nextOnLine();
    std::uint32_t offset() const { return static_cast<std::uint32_t>(m_at); }
    std::vector<Comment> takeComments() { return std::move(m_comments); }

private:
    char peek(std::size_t ahead = 0) const { return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0'; }
    void skipSpace(bool crossesLines);
    void skipComment();
    Token read();
    TokenKind readWord();
    void readNumber();
    void readQuoted();
    void readRawString();
    void readPunctuation();

    std::string_view m_text;
    Dialect m_dialect;
    std::size_t m_at = 0;
    bool m_atLineStart = true;
    std::vector<Comment> m_comments;
};

/// Sets Token::span; true if every bracket has its partner.
bool matchBrackets(std::span<Token> tokens);

} // namespace ontoscope::cpp
