#pragma once

#include "engine/cache/StoredFile.h"

#include <array>
#include <unordered_map>

namespace ontoscope {

/// The library files that a workspace has read. It only grows, so an id means the same in all its snapshots.
/// Any thread may call it.
class Shelf {
public:
    const StoredFile& operator[](FileId id) const
    {
        const std::uint32_t index = std::to_underlying(id) - std::to_underlying(FileId::FirstOfLibraries);
        return *(*m_blocks[index / filesPerBlock])[index % filesPerBlock];
    }

    /// A file with the path and text of an earlier one gets its id. None if the shelf is full.
    FileId add(SourceFilePtr file);
    bool holds(FileId id) const;
    /// The latest at a path, or None.
    FileId find(const std::string& path) const;

private:
    static constexpr std::uint32_t filesPerBlock = 512;
    using Block = std::array<SourceFilePtr, filesPerBlock>;

    /// Never moved, so that reading takes no lock.
    std::array<std::unique_ptr<Block>, 2048> m_blocks;
    mutable std::mutex m_mutex;
    std::uint32_t m_count = 0;
    std::unordered_map<std::string, FileId> m_latest;
};

} // namespace ontoscope
