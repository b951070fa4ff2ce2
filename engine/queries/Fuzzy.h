#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace ontoscope {

struct FuzzyMatch {
    int score = 0; ///< Higher is better.
    std::vector<std::uint32_t> letters; ///< The byte offsets that matched, ascending.
};

/// Whether the pattern's letters occur in order, in any case. Whole names, prefixes and starts of words score best.
std::optional<FuzzyMatch> fuzzyMatch(std::string_view pattern, std::string_view text);

/// No less than the score of fuzzyMatch(), and nothing exactly where that gives nothing, at a fraction of its cost.
std::optional<int> fuzzyBound(std::string_view pattern, std::string_view text);

/// A bit for each letter. A text can match only if it has all the bits of the pattern.
std::uint32_t letterSet(std::string_view text);

} // namespace ontoscope
