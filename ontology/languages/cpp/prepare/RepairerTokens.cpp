#include "ontology/languages/cpp/prepare/Repairer.h"

namespace ontoscope::cpp {

using enum Omission::Kind;

/// Valid C++ that the grammar lacks, wherever it stands.
void Repairer::repairGrammarGaps()
{
    for (std::size_t at = 0; at < m_code.size(); ++at) {
        const Token& next = m_code[at + 1];
        switch (m_code[at].spelling) {
        case "->"_token:
            if (next.is("*"_token) && !m_code[at - 1].is("operator"_token))
                replace(at, m_code[at + 2].is("("_token) ? "" : " .");
            break;
        case "::"_token:
            if (next.is("*"_token))
                repairMemberPointer(at);
            break;
        case "*"_token:
            // A nameless pointer with a default value.
            if (next.is("="_token) && m_prepared.m_text[m_code[at].end()] == ' ')
                m_prepared.m_replacements.push_back({ { m_code[at].end(), m_code[at].end() + 1 }, "_" });
            break;
        case "typeid"_token:
            replace(at, "sizeof");
            break;
        case "delete"_token:
            if (next.is("["_token) && !m_code[at - 1].is("operator"_token))
                omit(Attribute, at + 1, m_code.skip(at + 1));
            break;
        case "new"_token:
            repairNew(at);
            break;
        case "decltype"_token:
            if (m_code[at - 1].is("return"_token, ":"_token, "public"_token)
                && !m_code[m_code.skip(at + 1)].is("::"_token)
                && m_code[m_code.skip(at + 1)].is("("_token, "{"_token)) {
                omit(TypeArguments, at + 1, m_code.skip(at + 1));
                replace(at, "typeof");
            }
            break;
        default:
            break;
        }
    }
}

/// `Class::*` becomes `*`.
void Repairer::repairMemberPointer(std::size_t at)
{
    std::size_t first = at + 1;
    while (m_code[first - 1].is("::"_token) && m_code[first - 2].is(TokenKind::Identifier))
        first -= 2;
    if (first < at && !m_code[first - 1].is("::"_token))
        omit(Annotation, first, at + 1);
}

/// The grammar takes neither qualifiers nor stars in the type.
void Repairer::repairNew(std::size_t at)
{
    if (m_code[at - 1].is("operator"_token))
        return;
    at = m_code[at + 1].is("("_token) ? m_code.skip(at + 1) : at + 1;
    if (m_code[at].is(TokenKind::Qualifier))
        at = omit(Attribute, at, at + 1);
    at = skipName(at);
    while (m_code[at].is(TokenKind::Primitive))
        ++at;
    while (m_code[at].is("*"_token) || m_code[at].is(TokenKind::Qualifier))
        at = omit(Attribute, at, at + 1);
}

/// What needs repair only within an expression. Gives the index of the next token to look at.
std::size_t Repairer::repairExpression(std::size_t at)
{
    const Token& token = m_code[at];
    const Token& next = m_code[at + 1];
    const bool isInCode = place() > Place::Enum && place() != Place::Parameters;
    if (token.is(TokenKind::Identifier) && isSurplusOperand(at))
        return omit(Annotation, at, next.is("("_token) ? m_code.skip(at + 1) : at + 1);
    if (token.is("="_token) && next.is("{"_token) && place() == Place::Parameters) {
        replace(at + 1, "0");
        omit(Operand, at + 1, m_code.skip(at + 1));
    } else if (token.is(":"_token) && place() == Place::Class && m_code[at + 2].is("="_token, "{"_token)
        && next.isLiteral()) {
        return omit(Attribute, at, at + 2);
    } else if (token.is(":"_token) && place() == Place::Class && next.isLiteral()
        && (m_code[at - 1].is(TokenKind::Primitive) || m_code[at - 2].is(";"_token, "{"_token))) {
        // Padding: a bit-field without a name.
        replace(at, "");
        replace(at + 1, "");
    } else if (token.is("offsetof"_token) && next.is("("_token) && !m_code[m_code.skip(at + 1) - 3].is(","_token)) {
        // The grammar takes only a plain member.
        replace(at, "0");
        return omit(Operand, at, m_code.skip(at + 1));
    } else if (token.is("..."_token) && !m_isCpp && m_code[m_frames.back().opener].is("["_token)) {
        replace(at, "+");
    } else if (m_isCpp && token.is("typename"_token) && isInCode) {
        omit(Attribute, at, at + 1);
    } else if (m_isCpp && token.is("operator"_token) && isInCode && next.is(TokenKind::Punctuation)) {
        std::size_t end = next.opens() ? at + 3 : at + 2;
        while (m_code[end].is(">"_token, "="_token))
            ++end;
        // The lowering reads the operator's name from the source.
        m_prepared.m_replacements.push_back({ m_code.slice(at, end).range(), "operator", '_' });
        return end;
    }
    return at + 1;
}

/// A name next to a literal, or after another operand, can only be a macro: `"prefix" SEPARATOR "suffix"`.
bool Repairer::isSurplusOperand(std::size_t at) const
{
    constexpr std::size_t longestLookBack = 64;
    const std::size_t end = m_code[at + 1].is("("_token) ? m_code.skip(at + 1) : at + 1;
    if (m_code[end].is(TokenKind::String) && m_code[end].text.ends_with('"')
        && !m_code[at - 1].is("."_token, "::"_token))
        return true;
    if (macroLook(m_code[at].text) == MacroLook::None && !m_code[at].text.starts_with("PRI"))
        return false;
    std::size_t before = at - 1;
    while (before < at && m_isOmitted[before] && at - before < longestLookBack)
        --before;
    const Token& previous = m_code[before];
    if (previous.isLiteral())
        return previous.end() != m_code[at].start && !m_code[before - 1].is("extern"_token, "operator"_token);
    if (previous.is("]"_token))
        return place() <= Place::Block && !m_code[at].startsLine && !m_code[before - 1].is("&"_token, "="_token)
            && (!m_code[before - 1].is("["_token) || m_code[before - 2].is(TokenKind::Identifier));
    return previous.is(TokenKind::Identifier) && macroLook(previous.text) != MacroLook::None
        && (place() == Place::List || m_code[before - 1].is("="_token));
}

} // namespace ontoscope::cpp
