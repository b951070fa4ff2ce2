#include "engine/graph/ProjectGraph.h"

#include "ontology/rules/Paths.h"

#include <algorithm>
#include <array>

namespace ontoscope::graph {

std::string_view edgeKindName(EdgeKind kind)
{
    static constexpr auto names = std::to_array<std::string_view>(
        { "calls", "writes", "reads", "uses-type", "imports", "extends", "implements", "overrides" });
    return names.at(std::to_underlying(kind));
}

std::string shownPath(const Snapshot& snapshot, std::string_view path)
{
    const std::string_view relative = snapshot.relativePath(path);
    if (snapshot.roots().size() < 2 || relative.size() >= path.size())
        return std::string(relative);
    const std::string_view root = path.substr(0, path.size() - relative.size() - 1);
    return std::string(paths::fileNameOf(root)).append("/").append(relative);
}

std::string_view parentFolder(std::string_view path)
{
    const std::size_t slash = path.rfind('/');
    return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

bool isInFolder(std::string_view path, std::string_view folder)
{
    return folder.empty() || (path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/'));
}

EntityId ProjectGraph::find(Symbol symbol) const
{
    if (symbol && symbol == m_librarySubject)
        return EntityId { 1 };
    const auto file = std::to_underlying(symbol.file);
    const auto decl = std::to_underlying(symbol.id);
    return file < m_ids.size() && decl < m_ids[file].size() ? m_ids[file][decl] : EntityId::None;
}

std::vector<EntityId> ProjectGraph::subtree(EntityId id) const
{
    std::vector<EntityId> found { id };
    for (std::size_t next = 0; next < found.size(); ++next) {
        const std::span<const EntityId> below = children(found[next]);
        found.insert(found.end(), below.begin(), below.end());
    }
    return found;
}

bool ProjectGraph::isWithin(EntityId id, EntityId ancestor) const
{
    while (id != EntityId::None && id != ancestor)
        id = (*this)[id].parent;
    return id != EntityId::None;
}

EntityId ProjectGraph::holderOf(EntityId id) const
{
    if ((*this)[id].isExternal())
        return EntityId::None;
    while (id != EntityId::None && !(*this)[id].holdsMembers())
        id = (*this)[id].parent;
    return id;
}

std::vector<EntityId> ProjectGraph::unresolvedUsers(std::string_view name) const
{
    std::vector<EntityId> users;
    const auto uses
        = std::ranges::equal_range(m_unresolved, hashText(name), {}, &std::pair<std::uint64_t, EntityId>::first);
    for (const auto& use : uses)
        users.push_back(use.second);
    return users;
}

std::string ProjectGraph::qualifiedName(EntityId id) const
{
    std::string name((*this)[id].name);
    for (id = (*this)[id].parent; id != EntityId::None && !(*this)[id].isFile(); id = (*this)[id].parent) {
        // A test's title may hold its suite's name already.
        if (const std::string outer = std::string((*this)[id].name) + '.'; !name.starts_with(outer))
            name.insert(0, outer);
    }
    return name;
}

std::string_view ProjectGraph::folderOf(FileId file) const
{
    return parentFolder(pathOf(file));
}

std::string ProjectGraph::anchorOf(EntityId id) const
{
    const Entity& entity = (*this)[id];
    std::string anchor(pathOf(entity.symbol.file));
    if (entity.isFile())
        return anchor;
    anchor.append("#").append(qualifiedName(id));
    // Overloads are told apart by their order.
    const auto earlier = std::ranges::count_if(children(entity.parent), [&](EntityId sibling) {
        return sibling < id && (*this)[sibling].name == entity.name
            && (*this)[sibling].symbol.file == entity.symbol.file && !entity.isExternal();
    });
    return earlier == 0 ? anchor : anchor.append("~").append(std::to_string(earlier));
}

EntityId ProjectGraph::findAnchor(std::string_view anchor) const
{
    const auto isNamed = [&](EntityId id) { return anchor.contains((*this)[id].name) && anchorOf(id) == anchor; };
    if (anchor.starts_with('#')) {
        for (const EntityId id : children(EntityId::None)) {
            if ((*this)[id].isExternal() && isNamed(id))
                return id;
        }
    }
    for (std::size_t file = 1; file < m_ids.size(); ++file) {
        if (!anchor.starts_with(m_paths[file]))
            continue;
        for (const EntityId id : m_ids[file]) {
            if (id != EntityId::None && isNamed(id))
                return id;
        }
    }
    return EntityId::None;
}

} // namespace ontoscope::graph
