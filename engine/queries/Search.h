#pragma once

#include "engine/queries/Fuzzy.h"
#include "engine/resolve/Resolver.h"

#include <stop_token>

namespace ontoscope {

class SearchIndex;

struct SearchHit {
    Symbol symbol;
    FuzzyMatch match; ///< In displayName().
};

struct SearchResults {
    std::vector<SearchHit> hits; ///< Best first.
    std::size_t total = 0; ///< Before the limit.
};

struct SearchOptions {
    std::size_t limit = 100;
    std::function<bool(Symbol)> accepts; ///< Optional.
    std::stop_token stop;
    bool listsNamespaces = true;
    SearchIndex* index = nullptr; ///< Optional. It makes later searches quick, and changes no result.
};

/// Searches the project's entities. What comes before the query's last `.` or `::` must match the container's name.
/// An empty query matches everything.
SearchResults searchEntities(Resolver& resolver, std::string_view query, const SearchOptions& options = {});

} // namespace ontoscope
