#include "ontology/languages/cpp/lowering/CppMacroExpander.h"

#include <algorithm>
#include <optional>

namespace ontoscope::cpp {
namespace {

constexpr std::size_t deepestExpansion = 16;
constexpr std::size_t baseBudget = 20'000;

/// The argument that a token of a macro's body stands for, if it is a parameter.
std::optional<Tokens> argumentFor(const Token& token, Tokens parameters, Tokens arguments)
{
    for (std::size_t parameter = 0, argument = 0; token.isWord() && parameter < parameters.size();) {
        const std::size_t end = parameters.nextComma(parameter);
        const bool takesRest = parameters[end - 1].is("..."_token);
        if (parameters[parameter].text == token.text || (takesRest && token.is("__VA_ARGS__"_token)))
            return arguments.slice(argument, takesRest ? SIZE_MAX : arguments.nextComma(argument));
        parameter = end + 1;
        argument = arguments.nextComma(argument) + 1;
    }
    return std::nullopt;
}

} // namespace

MacroExpander::MacroExpander(std::size_t fileSize)
    : m_budget(baseBudget + fileSize)
{
}

void MacroExpander::define(Tokens directive, bool isInactive)
{
    if (!isInactive || !knows(directive[2]))
        m_macros.insert_or_assign(directive[2].text, directive);
}

std::vector<Token> MacroExpander::expand(Tokens tokens)
{
    std::vector<Token> result;
    if (!expandInto(tokens, result))
        result.clear();
    m_expanding.clear();
    return result;
}

bool MacroExpander::expandInto(Tokens tokens, std::vector<Token>& result)
{
    for (std::size_t at = 0; at < tokens.size();) {
        const Token& token = tokens[at];
        const auto known = token.is(TokenKind::Identifier) ? m_macros.find(token.text) : m_macros.end();
        const MacroDefinition macro(known != m_macros.end() ? known->second : Tokens());
        if (known == m_macros.end() || std::ranges::contains(m_expanding, token.text)
            || (macro.takesArguments && !tokens[at + 1].is("("_token))) {
            result.push_back(tokens[at++]);
            continue;
        }
        std::vector<Token> body = substitute(macro, macro.takesArguments ? tokens.inside(at + 1) : Tokens());
        m_budget -= std::min(m_budget, body.size() + 1);
        matchBrackets(body);
        m_expanding.push_back(token.text);
        if (m_budget == 0 || m_expanding.size() > deepestExpansion || !expandInto({ body }, result))
            return false;
        m_expanding.pop_back();
        at = macro.takesArguments ? tokens.skip(at + 1) : at + 1;
    }
    return true;
}

std::vector<Token> MacroExpander::substitute(const MacroDefinition& macro, Tokens arguments)
{
    std::vector<Token> result;
    bool canPaste = false;
    for (std::size_t at = 0; at < macro.body.size() && result.size() < m_budget; ++at) {
        const Token& token = macro.body[at];
        if (token.is("##"_token))
            continue;
        if (token.is("#"_token)) {
            result.push_back({ .text = "\"\"", .start = macro.body[at++].start, .kind = TokenKind::String });
            continue;
        }
        Tokens piece = argumentFor(token, macro.parameters, arguments).value_or(macro.body.slice(at, at + 1));
        const bool pastes = macro.body[at - 1].is("##"_token) && canPaste;
        canPaste = pastes || !piece.isEmpty();
        if (pastes && !piece.isEmpty() && result.back().isWord()) {
            Token& joined = result.back();
            m_budget -= std::min(m_budget, joined.text.size() / 8);
            joined.text = m_pasted.emplace_back(std::string(joined.text) + std::string(piece[0].text));
            joined.spelling = NodeKind { syntaxHash(joined.text, false) };
            joined.kind = TokenKind::Identifier;
            piece = piece.slice(1);
        }
        result.insert(result.end(), piece.begin(), piece.end());
    }
    return result;
}

} // namespace ontoscope::cpp
