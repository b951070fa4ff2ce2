#include "engine/libraries/Shelf.h"

namespace ontoscope {

FileId Shelf::add(SourceFilePtr file)
{
    const std::scoped_lock lock(m_mutex);
    FileId& latest = m_latest[file->path];
    if (latest != FileId::None && (*this)[latest].key == file->key)
        return latest;
    if (m_count == m_blocks.size() * filesPerBlock)
        return FileId::None;
    std::unique_ptr<Block>& block = m_blocks.at(m_count / filesPerBlock);
    if (!block)
        block = std::make_unique<Block>();
    block->at(m_count % filesPerBlock) = std::move(file);
    latest = FileId { std::to_underlying(FileId::FirstOfLibraries) + m_count++ };
    return latest;
}

bool Shelf::holds(FileId id) const
{
    const std::scoped_lock lock(m_mutex);
    return std::to_underlying(id) - std::to_underlying(FileId::FirstOfLibraries) < m_count;
}

FileId Shelf::find(const std::string& path) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_latest.find(path);
    return found != m_latest.end() ? found->second : FileId::None;
}

} // namespace ontoscope
