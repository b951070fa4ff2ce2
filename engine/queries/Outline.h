#pragma once

#include "engine/resolve/Resolver.h"

namespace ontoscope {

struct OutlineItem {
    Symbol symbol;
    std::vector<OutlineItem> children;
};

/// The entities of a file as they nest in its text, in source order.
std::vector<OutlineItem> outline(const Snapshot& snapshot, FileId file);

/// One level of that, below an entity or a file's DeclId::File.
std::vector<Symbol> lexicalChildren(const Snapshot& snapshot, Symbol parent);

/// The entities that belong to a symbol wherever they are declared: for a type, those of all its parts and extensions
/// and the methods declared apart from it. Canonical, each once.
std::vector<Symbol> memberEntities(Resolver& resolver, Symbol parent);

} // namespace ontoscope
