#include "engine/workspace/NameIndex.h"

#include <numeric>
#include <ranges>

namespace ontoscope {
namespace {

constexpr std::size_t entriesPerBucket = 4;
constexpr std::size_t mostRecentMentions = 512;

} // namespace

NameIndex::NameIndex(Files files)
    : m_files(std::move(files))
{
}

std::size_t NameIndex::bucketOf(std::uint64_t key) const
{
    return ((mixHash(key, 0) >> 32U) * (m_bucketStarts.size() - 1)) >> 32U;
}

/// A counting sort, which fills each bucket from its end.
void NameIndex::build()
{
    std::size_t count = 0;
    for (const auto& [id, file] : m_files)
        count += file->summary.declared.size();
    m_entries.resize(count);
    m_bucketStarts.resize((count / entriesPerBucket) + 2);
    for (const auto& [id, file] : m_files) {
        for (const FileSummary::Declared& declared : file->summary.declared)
            ++m_bucketStarts[bucketOf(declared.key)];
    }
    std::partial_sum(m_bucketStarts.begin(), m_bucketStarts.end(), m_bucketStarts.begin());
    for (const auto& [id, file] : std::views::reverse(m_files)) {
        for (const FileSummary::Declared& declared : std::views::reverse(file->summary.declared))
            m_entries[--m_bucketStarts[bucketOf(declared.key)]]
                = { declared.key, id, std::to_underlying(declared.id), declared.placement.bits() };
    }
}

std::vector<PlacedSymbol> NameIndex::declared(std::uint64_t key)
{
    std::call_once(m_built, &NameIndex::build, this);
    std::vector<PlacedSymbol> symbols;
    const std::size_t bucket = bucketOf(key);
    for (std::size_t index = m_bucketStarts[bucket]; index < m_bucketStarts[bucket + 1]; ++index) {
        if (const Entry& entry = m_entries[index]; entry.key == key)
            symbols.push_back({ { entry.file, DeclId { entry.id } }, Placement { entry.placement } });
    }
    return symbols;
}

std::vector<FileId> NameIndex::mayMention(Name name)
{
    std::unique_lock lock(m_mentionsMutex);
    if (const auto known = m_recentMentions.find(name.hash); known != m_recentMentions.end())
        return known->second;
    lock.unlock();
    std::vector<FileId> files;
    for (const auto& [id, file] : m_files) {
        if (file->summary.mayMention(name))
            files.push_back(id);
    }
    lock.lock();
    if (m_recentMentions.size() >= mostRecentMentions)
        m_recentMentions.clear();
    return m_recentMentions[name.hash] = std::move(files);
}

} // namespace ontoscope
