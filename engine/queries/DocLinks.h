#pragma once

#include "engine/queries/Symbols.h"

#include <functional>

namespace ontoscope {

/// A name that a documentation comment marks up as a mention of a declaration.
struct DocLink {
    Range range;
    std::vector<Symbol> targets; ///< Canonical, and never empty; several are overloads.
};

/// The links of a file that lead somewhere, among the names that `isWanted` accepts.
std::vector<DocLink> docLinksIn(Resolver& resolver, FileId file, const std::function<bool(Range)>& isWanted);

} // namespace ontoscope
