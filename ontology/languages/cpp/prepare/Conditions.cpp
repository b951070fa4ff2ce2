#include "ontology/languages/cpp/prepare/Conditions.h"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace ontoscope::cpp {
namespace {

constexpr int deepestCondition = 64;

int precedenceOf(std::string_view operation)
{
    constexpr std::string_view levels[]
        = { " || ", " && ", " | ", " ^ ", " & ", " == != ", " < > <= >= ", " << >> ", " + - ", " * / % " };
    const std::string padded = ' ' + std::string(operation) + ' ';
    for (int level = 1; const std::string_view operations : levels) {
        if (operations.contains(padded))
            return level;
        ++level;
    }
    return 0;
}

/// Unsigned, so that overflow wraps.
std::uint64_t calculate(std::string_view operation, std::uint64_t left, std::uint64_t right)
{
    const auto order = static_cast<std::int64_t>(left) <=> static_cast<std::int64_t>(right);
    switch (hashText(operation)) {
        // clang-format off
    case hashText("||"): return left != 0 || right != 0;
    case hashText("&&"): return left != 0 && right != 0;
    case hashText("|"): return left | right;
    case hashText("^"): return left ^ right;
    case hashText("&"): return left & right;
    case hashText("=="): return order == 0;
    case hashText("!="): return order != 0;
    case hashText("<"): return order < 0;
    case hashText(">"): return order > 0;
    case hashText("<="): return order <= 0;
    case hashText(">="): return order >= 0;
    case hashText("<<"): return left << (right % 64);
    case hashText(">>"): return left >> (right % 64);
    case hashText("+"): return left + right;
    case hashText("-"): return left - right;
    case hashText("*"): return left * right;
    case hashText("/"): return right != 0 ? left / right : 0;
    default: return right != 0 ? left % right : 0;
        // clang-format on
    }
}

} // namespace

class Conditions::Parser {
public:
    Parser(Conditions& conditions, Tokens tokens)
        : m_conditions(conditions)
        , m_tokens(tokens)
    {
    }

    std::uint64_t binary(int lowest, int depth)
    {
        std::uint64_t value = operand(depth);
        for (;;) {
            const Token& token = m_tokens[m_at];
            const bool isSplit = token.is(">"_token) && m_tokens[m_at + 1].is(">"_token, "="_token);
            const std::string_view operation = !isSplit ? token.text : m_tokens[m_at + 1].is(">"_token) ? ">>" : ">=";
            const int level = token.is(TokenKind::Punctuation) && !token.closes() ? precedenceOf(operation) : 0;
            if (level < lowest)
                return value;
            m_at += isSplit ? 2 : 1;
            value = calculate(operation, value, binary(level + 1, depth));
        }
    }

private:
    std::uint64_t operand(int depth)
    {
        const Token& token = m_tokens[m_at++];
        if (depth > deepestCondition)
            return 0;
        if (token.is(TokenKind::Number))
            return std::strtoull(std::string(token.text).c_str(), nullptr, 0);
        if (token.isWord())
            return named(token);
        if (token.is("("_token)) {
            const std::uint64_t value = binary(1, depth + 1);
            ++m_at;
            return value;
        }
        if (!token.is("!"_token, "-"_token, "~"_token, "+"_token))
            return 0;
        const std::uint64_t value = operand(depth + 1);
        return token.is("!"_token) ? value == 0 : token.is("-"_token) ? -value : token.is("~"_token) ? ~value : value;
    }

    std::uint64_t named(const Token& name)
    {
        const bool hasArguments = m_tokens[m_at].is("("_token);
        const Token& subject = m_tokens[m_at + (hasArguments ? 1 : 0)];
        const Tokens arguments = hasArguments ? m_tokens.inside(m_at) : Tokens();
        if (hasArguments || name.is("defined"_token))
            m_at = m_tokens.skip(m_at);
        if (name.is("defined"_token))
            return m_conditions.isDefined(subject);
        return static_cast<std::uint64_t>(
            m_conditions.valueOf(name, arguments).value_or(m_conditions.predefined(name)));
    }

    Conditions& m_conditions;
    Tokens m_tokens;
    std::size_t m_at = 0;
};

bool Conditions::holds(Tokens directive)
{
    if (directive[1].is("ifdef"_token, "elifdef"_token))
        return isDefined(directive[2]);
    if (directive[1].is("ifndef"_token, "elifndef"_token))
        return !isDefined(directive[2]);
    return directive[1].is("else"_token) || evaluate(directive.slice(2)) != 0;
}

std::int64_t Conditions::evaluate(Tokens expression)
{
    return static_cast<std::int64_t>(Parser(*this, expression).binary(1, 0));
}

std::int64_t Conditions::predefined(const Token& name) const
{
    constexpr std::int64_t standardYear = 202302;
    if (name.is("__cplusplus"_token) || name.text.starts_with("__cpp_"))
        return m_dialect == Dialect::Cpp ? standardYear : 0;
    switch (name.spelling) {
    case "__STDC_VERSION__"_token:
        return m_dialect == Dialect::C ? 201710 : 0;
    case "__GNUC__"_token:
        return 12;
    case "__SIZEOF_POINTER__"_token:
    case "__SIZEOF_LONG__"_token:
    case "CHAR_BIT"_token:
        return 8;
    case "__BYTE_ORDER__"_token:
    case "__ORDER_LITTLE_ENDIAN__"_token:
    case "__BYTE_ORDER"_token:
    case "__LITTLE_ENDIAN"_token:
        return 1234;
    default:
        return name.is("true"_token, "__STDC__"_token, "__STDC_HOSTED__"_token, "__linux__"_token, "__linux"_token,
            "__unix__"_token, "__unix"_token, "__x86_64__"_token, "__amd64__"_token, "__LP64__"_token, "_LP64"_token,
            "__ELF__"_token, "__GLIBC__"_token, "__SSE2__"_token, "__has_include"_token, "__has_attribute"_token,
            "__has_cpp_attribute"_token, "__has_builtin"_token, "__EXCEPTIONS"_token, "__GXX_RTTI"_token,
            "__SIZEOF_INT128__"_token);
    }
}

void ArmTracker::follow(Tokens directive, Range range, Conditions& conditions)
{
    if (opensConditional(directive)) {
        m_open.emplace_back();
    } else if (!endsArm(directive) || m_open.empty()) {
        return;
    } else if (!isArmTaken() && --m_skippedArms == 0) {
        m_inactiveArms.push_back({ m_open.back().armStart, range.start });
    }
    if (directive[1].is("endif"_token)) {
        m_open.pop_back();
        return;
    }
    Conditional& conditional = m_open.back();
    conditional.armStart = range.end;
    conditional.isTaken = !conditional.wasTaken && conditions.holds(directive);
    conditional.wasTaken |= conditional.isTaken;
    m_skippedArms += conditional.isTaken ? 0 : 1;
}

bool opensConditional(Tokens directive)
{
    return directive[1].is("if"_token, "ifdef"_token, "ifndef"_token);
}

bool endsArm(Tokens directive)
{
    return directive[1].is("elif"_token, "elifdef"_token, "elifndef"_token, "else"_token, "endif"_token);
}

bool isInside(std::span<const Range> ranges, std::uint32_t offset)
{
    const auto range = std::ranges::upper_bound(ranges, offset, {}, &Range::end);
    return range != ranges.end() && range->contains(offset);
}

} // namespace ontoscope::cpp
