#pragma once

#include "ontology/languages/cpp/prepare/Tokens.h"

#include <deque>
#include <string>
#include <unordered_map>

namespace ontoscope::cpp {

/// Expands the macros that a file defines itself. The work is bounded for each use and for the file, so a macro
/// that explodes is left unexpanded.
class MacroExpander {
public:
    explicit MacroExpander(std::size_t fileSize);

    /// The tokens must outlive the expander.
    void define(Tokens directive, bool isInactive);
    void undefine(const Token& name) { m_macros.erase(name.text); }
    bool knows(const Token& name) const { return m_macros.contains(name.text); }

    /// Each token keeps the place that it came from; a pasted one has other text. Empty if it grew too large.
    std::vector<Token> expand(Tokens tokens);

private:
    bool expandInto(Tokens tokens, std::vector<Token>& result);
    std::vector<Token> substitute(const MacroDefinition& macro, Tokens arguments);

    std::unordered_map<std::string_view, Tokens> m_macros;
    std::vector<std::string_view> m_expanding;
    std::deque<std::string> m_pasted;
    std::size_t m_budget; ///< In tokens, for the rest of the file.
};

} // namespace ontoscope::cpp
