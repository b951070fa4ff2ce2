#pragma once

#include "ontology/lowering/SyntaxTree.h"
#include "ontology/model/Decl.h"

namespace ontoscope::rust {

/// What the attributes and doc comments before an item say. It points into the item's tree.
struct Attributes {
    DeclFlags flags;
    Range doc;
    std::string_view path;
    /// The predicates of `cfg`.
    std::vector<std::string_view> conditions;
    /// The token trees of `derive`.
    std::vector<Node> derives;
    /// The name in `proc_macro_derive`.
    Node derivedMacro;
    bool isProceduralMacro = false;
    /// An attribute macro may rewrite the item, and add others.
    bool hasMacro = false;
};

Attributes attributesOf(Node item);
/// The `//!` comments at the start of a file or a module's body.
Range innerDoc(Node body);
/// Whether the compiler or one of its tools gives the attribute its meaning.
bool isBuiltInAttribute(Node path);
/// The text between the quotes.
std::string_view stringContent(Node literal);

} // namespace ontoscope::rust
