#pragma once

#include "engine/resolve/Resolver.h"

#include <stop_token>

namespace ontoscope {

struct FuzzyMatch {
    int score = 0; ///< Higher is better.
    std::vector<std::uint32_t> letters; ///< The byte offsets that matched, ascending.
};

/// Whether the pattern's letters occur in order, in any case. Whole names, prefixes and starts of words score best.
std::optional<FuzzyMatch> fuzzyMatch(std::string_view pattern, std::string_view text);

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
};

/// Searches the project's entities. What comes before the query's last `.` or `::` must match the container's name.
/// An empty query matches everything.
SearchResults searchEntities(Resolver& resolver, std::string_view query, const SearchOptions& options = {});

} // namespace ontoscope
