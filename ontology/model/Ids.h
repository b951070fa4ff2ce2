#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <utility>

namespace ontoscope {

// Indices into one file's facts. Zero is reserved, so a value-initialised id means "none".
enum class NameId : std::uint32_t { None };
enum class DeclId : std::uint32_t { None, File };
enum class ScopeId : std::uint32_t { None, File };
enum class ExprId : std::uint32_t { None };
enum class ListId : std::uint32_t { None };

/// A file's slot in a snapshot, kept by the snapshot's forks. Ids imply no order: sort by path.
enum class FileId : std::uint32_t { None, FirstOfLibraries = 1U << 31U };

/// Such a file has no slot: it is read when a lookup first leads to it, and is in no list of a snapshot's files.
constexpr bool isLibraryFile(FileId file)
{
    return file >= FileId::FirstOfLibraries;
}

/// A record in a particular file.
template<typename Id>
struct InFile {
    FileId file {};
    Id id {};

    explicit operator bool() const { return id != Id::None; }
    auto operator<=>(const InFile&) const = default;
};

using Symbol = InFile<DeclId>;
using ExprRef = InFile<ExprId>;
using ScopeRef = InFile<ScopeId>;

/// Half-open, in UTF-8 bytes.
struct Range {
    std::uint32_t start = 0;
    std::uint32_t end = 0;

    bool isEmpty() const { return start >= end; }
    std::uint32_t size() const { return end - start; }
    bool contains(std::uint32_t offset) const { return start <= offset && offset < end; }
    /// A caret just after a name still points at it.
    bool touches(std::uint32_t offset) const { return start <= offset && offset <= end; }
    auto operator<=>(const Range&) const = default;
};

constexpr std::uint64_t mixHash(std::uint64_t seed, std::uint64_t value)
{
    seed = (seed ^ (seed >> 29U) ^ (value * 0x9E3779B97F4A7C15ULL)) * 0xBF58476D1CE4E5B9ULL;
    return seed ^ (seed >> 32U);
}

} // namespace ontoscope

template<typename Id>
struct std::hash<ontoscope::InFile<Id>> {
    std::size_t operator()(ontoscope::InFile<Id> reference) const noexcept
    {
        return ontoscope::mixHash(std::to_underlying(reference.file), std::to_underlying(reference.id));
    }
};
