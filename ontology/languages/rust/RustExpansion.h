#pragma once

#include "ontology/lowering/SyntaxTree.h"

#include <string>

namespace ontoscope::rust {

/// The items that one use of a `macro_rules!` stands for, without the bodies of their functions.
struct Expansion {
    /// Where one token of the text was written.
    struct Piece {
        std::uint32_t start = 0;
        Range source;
        bool isArgument = false;
    };

    /// The token at an offset of the text.
    Piece pieceAt(std::uint32_t offset) const;

    std::string text;
    std::vector<Piece> pieces;
};

/// The arguments that are a single name, each with the metavariable that takes it.
std::vector<std::pair<std::string_view, Node>> namedArguments(Node definition, Node arguments);

/// Empty if no rule matches. `definition` is in the file's own tree; `arguments` is too, unless it is part of `outer`.
Expansion expand(Node definition, Node arguments, const Expansion* outer);

} // namespace ontoscope::rust
