#pragma once

#include "ontology/model/Ids.h"

#include <string>
#include <vector>

namespace ontoscope::sql {

enum class TokenKind : std::uint8_t {
    End,
    Word, ///< A keyword or a name; `@variable` and `#temporary` too.
    QuotedName,
    String,
    Value, ///< A number, a placeholder, or a template's `{{ … }}`.
    Operator,
    Open, ///< A bracket, or the dollar quote around a routine's body.
    Close,
    Semicolon,
    Terminator, ///< Ends a batch, whatever is open: `GO`, `/`, or the client's `DELIMITER`.
};

struct Token {
    TokenKind kind {};
    Range range;
    /// The comments above it, or the one that ends the line that it starts.
    Range doc;
    /// For Open, the index of the token that ends the group; it is no Close if the bracket was left open.
    std::uint32_t partner = 0;
    /// Of the lower-case text, for words and operators.
    std::uint64_t hash = 0;
};

/// What the common dialects agree on, and what each adds that the others cannot mistake. The last token is End.
struct TokenList {
    explicit TokenList(std::string_view text);

    std::vector<Token> tokens;
    /// The text in lower case.
    std::string folded;
    /// What is meant for the client and not for the server: commands, rows to copy, template statements.
    std::vector<Range> foreign;
};

/// Language::prepare: leaves the grammar only the statements of the kinds that it knows.
void blankUnknownStatements(std::string& text);

} // namespace ontoscope::sql
