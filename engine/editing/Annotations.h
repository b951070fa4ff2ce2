#pragma once

#include "engine/resolve/Resolver.h"

namespace ontoscope {

/// An import's specifier, and the file that it leads to.
struct ImportLink {
    Range range;
    FileId target {};
};

std::vector<ImportLink> importLinks(Resolver& resolver, FileId file);

/// The declarations that get a count of references above them: types and functions, in source order.
std::vector<Symbol> countedDeclarations(const Snapshot& snapshot, FileId file);

struct References;

/// "3 references, 2 candidates". A count of zero comes with the number of uses that might belie it.
std::string referenceCountText(const References& references);

} // namespace ontoscope
