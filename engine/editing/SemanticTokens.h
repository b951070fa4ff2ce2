#pragma once

#include "engine/resolve/Resolver.h"

namespace ontoscope {

/// A name in the source, and the declaration that decides its colour.
struct SemanticToken {
    Range range;
    Symbol symbol;
    bool isDeclaration = false;
    bool isWrite = false;
};

/// The names that start in a range: in order, each on one line, none overlapping. A name whose meaning is not certain
/// has a token only if all its candidates are of one kind.
std::vector<SemanticToken> semanticTokens(Resolver& resolver, FileId file, Range range);

} // namespace ontoscope
