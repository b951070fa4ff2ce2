#pragma once

#include <cstdint>
#include <string_view>

namespace ontoscope {

/// FNV-1a, because it also runs at compile time.
constexpr std::uint64_t hashText(std::string_view text)
{
    std::uint64_t hash = 0xCBF29CE484222325ULL;
    for (const char byte : text)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3ULL;
    return hash;
}

/// An identifier that compares across files by its 64-bit hash, so no table is shared between threads.
/// It does not own its text.
struct Name {
    std::string_view text;
    std::uint64_t hash = hashText({});

    constexpr Name() = default;
    constexpr Name(std::string_view spelling, std::uint64_t knownHash)
        : text(spelling)
        , hash(knownHash)
    {
    }
    constexpr Name(std::string_view spelling)
        : Name(spelling, hashText(spelling))
    {
    }
    consteval Name(const char* literal)
        : Name(std::string_view(literal))
    {
    }

    constexpr bool isEmpty() const { return text.empty(); }
    constexpr bool operator==(const Name& other) const { return hash == other.hash; }
};

} // namespace ontoscope
