#include "ontology/languages/cpp/lowering/CppLowering.h"

#include <algorithm>

namespace ontoscope::cpp {
namespace {

/// Groups nested deeper than this are left unread.
constexpr int deepestGroup = 48;

bool isTypeWord(const Token& token)
{
    return token.is(TokenKind::Primitive) || token.is(TokenKind::Tag) || token.is(TokenKind::Qualifier);
}

bool isTypeof(const Token& token)
{
    return token.is("typeof"_token, "__typeof__"_token, "__typeof"_token, "decltype"_token);
}

} // namespace

/// Reads any tokens as a series of operands, so it finds the names and member chains in text that is no valid code.
class Lowering::LooseReader {
public:
    LooseReader(Lowering& lowering, Tokens tokens, int depth)
        : m_lowering(lowering)
        , m_builder(lowering.m_builder)
        , m_tokens(depth < deepestGroup ? tokens : Tokens())
        , m_depth(depth)
    {
    }

    ExprId readAll()
    {
        const ExprList values = readList();
        return values.empty() ? ExprId::None : values.back();
    }

    /// The values between commas. Each is its first operand, or the branches of a conditional.
    ExprList readList()
    {
        ExprList values;
        ExprList branches;
        bool takesNext = true;
        while (m_at <= m_tokens.size() && !m_tokens.isEmpty()) {
            const Token& token = m_tokens[m_at];
            if (token.is(TokenKind::End) || token.is(","_token)) {
                values.push_back(branches.size() > 1 ? m_builder.intrinsic("either", {}, branches)
                        : branches.empty()           ? ExprId::None
                                                     : branches.front());
                branches.clear();
                takesNext = true;
                ++m_at;
            } else if (token.is("?"_token, ":"_token)) {
                if (token.is("?"_token))
                    branches.clear();
                takesNext = true;
                ++m_at;
            } else if (token.is("=="_token, "!="_token, "&&"_token, "||"_token, "<="_token) && !takesNext) {
                branches = { m_builder.literal("bool") };
                ++m_at;
            } else if (const ExprId value = readOperand(); std::exchange(takesNext, false)) {
                branches.push_back(value);
            }
        }
        return values;
    }

private:
    const Token& peek(std::size_t ahead = 0) const { return m_tokens[m_at + ahead]; }

    LooseReader enterGroup()
    {
        const std::size_t opener = std::exchange(m_at, m_tokens.skip(m_at));
        return { m_lowering, m_tokens.inside(opener), m_depth + 1 };
    }

    /// Takes at least one token.
    ExprId readOperand()
    {
        const std::size_t first = m_at;
        while (peek().is("*"_token, "&"_token, "-"_token, "~"_token, "++"_token, "--"_token)
            || peek().is(TokenKind::Qualifier) || peek().is(TokenKind::Specifier))
            ++m_at;
        const Tokens prefixes = m_tokens.slice(first, m_at);
        if (m_at != first && (peek().is(TokenKind::End) || peek().is(","_token)))
            return ExprId::None;
        ExprId value = readPostfix(readPrimary());
        for (std::size_t index = prefixes.size(); index-- > 0 && value != ExprId::None;) {
            if (prefixes[index].is("*"_token, "&"_token))
                value = m_builder.intrinsic(prefixes[index].is("*"_token) ? "dereference" : "address", value);
        }
        return value;
    }

    ExprId readPrimary()
    {
        const Token& token = peek();
        if (token.is("("_token))
            return readParenthesised();
        if (token.opens()) {
            enterGroup().readAll();
            return ExprId::None;
        }
        if (token.is(TokenKind::Primitive)) {
            const std::uint32_t start = token.start;
            while (peek(1).is(TokenKind::Primitive))
                ++m_at;
            return m_lowering.primitiveType(m_lowering.m_text.substr(start, m_tokens[m_at++].end() - start));
        }
        ++m_at;
        if (token.is(TokenKind::Number))
            return m_lowering.numberLiteral(token.text);
        if (token.is(TokenKind::String))
            return token.text.ends_with('\'') ? m_builder.literal("char") : m_lowering.stringLiteral();
        if (token.is(TokenKind::Tag) && peek().is(TokenKind::Identifier) && !peek(1).is("##"_token))
            return use(m_tokens[m_at++], Space::Tag, Role::Type);
        if (token.is("::"_token, "."_token, "->"_token)) {
            --m_at;
            return token.is("::"_token) ? m_builder.make(ExprKind::Root) : ExprId::None;
        }
        return readWord(token);
    }

    ExprId readWord(const Token& token)
    {
        if (isTypeof(token) && peek().is("("_token))
            return m_builder.intrinsic("typeof", enterGroup().readAll());
        if (token.text.ends_with("_cast") && token.is(TokenKind::Keyword)) {
            const ExprList type = readTemplateArguments();
            if (peek().is("("_token))
                enterGroup().readAll();
            return type.empty() ? ExprId::None : m_builder.instanceOf(type.front());
        }
        if (token.is("offsetof"_token, "__builtin_offsetof"_token) && peek().is("("_token)) {
            use(token, valueSpaces, Role::Call);
            return enterGroup().readOffsetof();
        }
        if (token.is("this"_token) && token.is(TokenKind::Keyword))
            return m_builder.intrinsic("this", m_builder.make(ExprKind::Self));
        if (token.is("goto"_token) && peek().is(TokenKind::Identifier))
            return use(m_tokens[m_at++], Space::Label, Role::Read);
        if (!token.is(TokenKind::Identifier) || token.is("defined"_token, "__VA_ARGS__"_token, "__VA_OPT__"_token))
            return ExprId::None;
        // Of a pasted or quoted name, only a parameter means anything.
        if (peek().is("##"_token) || m_tokens[m_at - 2].is("##"_token, "#"_token)) {
            if (m_builder.declared(m_builder.scope(), token.text) != DeclId::None)
                use(token, valueSpaces, Role::Read);
            return ExprId::None;
        }
        return use(token, peek().is("::"_token) ? typeSpaces : ordinarySpaces, Role::Read);
    }

    ExprId readOffsetof()
    {
        const ExprId type = m_tokens.isEmpty() ? ExprId::None : readOperand();
        if (peek().is(","_token) && peek(1).is(TokenKind::Identifier)) {
            const Token& comma = m_tokens[m_at++];
            readPostfix(readMember(m_builder.instanceOf(type), comma));
        }
        readList();
        return m_builder.literal("unsigned long");
    }

    ExprId readParenthesised()
    {
        const Tokens content = m_tokens.inside(m_at);
        const ExprId value = enterGroup().readAll();
        const bool isType = isTypeWord(content[0]) || content.last().is("*"_token) || isTypeof(content[0]);
        const bool hasOperand = peek().is(TokenKind::Identifier) || peek().isLiteral() || peek().is("{"_token)
            || (isType && peek().is("("_token, "&"_token, "*"_token, "-"_token, "~"_token));
        if (!hasOperand || m_depth >= deepestGroup || (!isType && content.size() != 1))
            return value;
        ++m_depth;
        readOperand();
        --m_depth;
        return m_builder.instanceOf(value);
    }

    ExprList readTemplateArguments()
    {
        const std::size_t opener = std::exchange(m_at, m_tokens.skipTemplateArguments(m_at));
        return LooseReader(m_lowering, m_tokens.slice(opener + 1, m_at - 1), m_depth + 1).readList();
    }

    bool startsTemplateArguments() const
    {
        const std::size_t end = m_lowering.m_isCpp ? m_tokens.skipTemplateArguments(m_at) : m_at;
        return end != m_at && m_tokens[m_at - 1].is(TokenKind::Identifier)
            && std::ranges::none_of(
                m_tokens.slice(m_at, end), [](const Token& token) { return token.is("&&"_token, "||"_token); });
    }

    ExprId readPostfix(ExprId value)
    {
        for (;;) {
            const Token& token = peek();
            if (token.is("."_token, "->"_token, "::"_token)) {
                ++m_at;
                value = peek().is(TokenKind::Identifier) && !peek(1).is("##"_token) ? readMember(value, token)
                                                                                    : ExprId::None;
            } else if (token.is("("_token) && value != ExprId::None) {
                value = m_builder.call(value, enterGroup().readList());
            } else if (token.is("["_token)) {
                value = m_builder.intrinsic("operator[]", value, enterGroup().readList());
            } else if (startsTemplateArguments()) {
                const ExprList arguments = readTemplateArguments();
                value = value == ExprId::None ? value : m_builder.make(ExprKind::Apply, value, arguments);
            } else if (token.is("*"_token) && (peek(1).is(TokenKind::End) || peek(1).is("*"_token, ","_token))) {
                value = m_builder.make(ExprKind::Pointer, value);
                ++m_at;
            } else if (token.is(TokenKind::Qualifier)) {
                ++m_at;
            } else {
                return value;
            }
        }
    }

    ExprId readMember(ExprId receiver, const Token& access)
    {
        const Token& token = m_tokens[m_at++];
        const Spaces spaces = access.is("::"_token) ? ordinarySpaces : Space::Value;
        const ExprId id = m_lowering.tentative(m_lowering.member(receiver, Word(token.text, token.range()), spaces));
        if (id != ExprId::None && access.is("->"_token))
            m_builder[id].flags |= throughArrow;
        return id;
    }

    ExprId use(const Token& token, Spaces spaces, Role role)
    {
        return m_lowering.tentative(m_lowering.name(Word(token.text, token.range()), spaces, role));
    }

    Lowering& m_lowering;
    FactsBuilder& m_builder;
    Tokens m_tokens;
    int m_depth;
    std::size_t m_at = 0;
};

ExprId Lowering::lowerLoose(Tokens tokens)
{
    return LooseReader(*this, tokens, 0).readAll();
}

ExprList Lowering::lowerLooseArguments(Tokens tokens)
{
    return LooseReader(*this, tokens, 0).readList();
}

std::string_view primitiveName(std::string_view words)
{
    if (words.ends_with("_t"))
        return words;
    const bool isUnsigned = words.contains("unsigned");
    if (words.contains("double"))
        return "double";
    if (words.contains("char"))
        return isUnsigned ? "unsigned char" : "char";
    if (words.contains("short"))
        return isUnsigned ? "unsigned short" : "short";
    if (words.find("long") != words.rfind("long"))
        return isUnsigned ? "unsigned long long" : "long long";
    if (words.contains("long"))
        return isUnsigned ? "unsigned long" : "long";
    return isUnsigned ? "unsigned int" : words.contains("signed") ? "int" : words == "_Bool" ? "bool" : words;
}

ExprId Lowering::primitiveType(std::string_view words)
{
    return words == "auto" ? ExprId::None : m_builder.builtin(primitiveName(words));
}

} // namespace ontoscope::cpp
