#pragma once

#include "ontology/languages/cpp/lowering/CppLowering.h"

#include <optional>

namespace ontoscope::cpp {

/// The bodies of a file's macros that hold statements or declarations, parsed as blocks. They are copied to the same
/// offsets of an otherwise blank text, so positions in its tree are positions in the file.
class MacroBodies {
public:
    MacroBodies(FactsBuilder& builder, Dialect dialect, const PreparedText& file);

    /// Lowers a body if it is one of these and has parsed. Ask in source order.
    std::optional<ExprId> lower(Tokens body, DeclId macro);

private:
    std::string m_text;
    std::string m_parsedText;
    std::optional<PreparedText> m_prepared;
    std::optional<SyntaxTree> m_tree;
    std::optional<Lowering> m_lowering;
    Node m_block;
};

} // namespace ontoscope::cpp
