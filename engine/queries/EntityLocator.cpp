#include "engine/queries/EntityLocator.h"

#include <algorithm>
#include <limits>

namespace ontoscope {

EntityLocator::EntityLocator(const FileFacts& facts)
    : m_stretches { { 0, DeclId::File } }
{
    std::vector<DeclId> entities;
    for (const DeclId id : facts.decls()) {
        if (facts[id].isEntity() && !facts[id].range.isEmpty())
            entities.push_back(id);
    }
    std::ranges::stable_sort(
        entities, {}, [&](DeclId id) { return std::pair(facts[id].range.start, ~facts[id].range.end); });

    std::vector<DeclId> open;
    const auto closeUpTo = [&](std::uint32_t offset) {
        while (!open.empty() && facts[open.back()].range.end <= offset) {
            const std::uint32_t end = std::max(facts[open.back()].range.end, m_stretches.back().first);
            open.pop_back();
            m_stretches.emplace_back(end, open.empty() ? DeclId::File : open.back());
        }
    };
    for (const DeclId id : entities) {
        closeUpTo(facts[id].range.start);
        open.push_back(id);
        m_stretches.emplace_back(facts[id].range.start, id);
    }
    closeUpTo(std::numeric_limits<std::uint32_t>::max());
}

DeclId EntityLocator::around(std::uint32_t offset) const
{
    const auto after = std::ranges::upper_bound(m_stretches, offset, {}, &std::pair<std::uint32_t, DeclId>::first);
    return std::prev(after)->second;
}

} // namespace ontoscope
