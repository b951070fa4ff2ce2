#pragma once

#include <cstdint>
#include <expected>
#include <string>

// The cached facts of a project as one compressed file. It holds the text of the sources, but no path, so it serves any
// checkout of them. A failure is a sentence for the user.
namespace ontoscope {

class Cache;
class Snapshot;

struct ArchiveCounts {
    std::size_t files = 0;
    std::size_t rejected = 0; ///< On import, those that were malformed.
    std::uint64_t bytes = 0; ///< Of the archive.
};

/// Replaces the file whole, or not at all.
std::expected<ArchiveCounts, std::string> exportCache(const Snapshot& snapshot, const std::string& path);

/// Trusts nothing in the file: sizes are bounded, facts are validated, and keys and summaries are worked out afresh.
std::expected<ArchiveCounts, std::string> importCache(const std::string& path, Cache& cache);
/// Into the user's cache.
std::expected<ArchiveCounts, std::string> importCache(const std::string& path);

} // namespace ontoscope
