#pragma once

#include <cstdint>
#include <string_view>

namespace ontoscope {

struct Language;

/// A 128-bit hash of everything that a cached value depends on.
struct CacheKey {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    /// Starts from the version of the facts, so no build reads what a different one wrote.
    static CacheKey of(std::string_view purpose);
    /// That of a text's facts.
    static CacheKey of(const Language& language, std::string_view text);

    CacheKey with(std::string_view bytes) const;
    CacheKey with(std::uint64_t number) const;
    auto operator<=>(const CacheKey&) const = default;
};

} // namespace ontoscope
