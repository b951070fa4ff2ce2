#pragma once

#include "engine/queries/ProjectResolution.h"

namespace ontoscope::graph {

// Indices into one ProjectGraph.
enum class EntityId : std::uint32_t { None };
using SiteId = std::uint32_t;

enum class EdgeKind : std::uint8_t { Calls, Writes, Reads, UsesType, Imports, Extends, Implements, Overrides };

constexpr bool isInheritance(EdgeKind kind)
{
    return kind >= EdgeKind::Extends;
}

/// Lower case, with hyphens: "uses-type".
std::string_view edgeKindName(EdgeKind kind);

struct Entity {
    Symbol symbol; ///< Canonical. None for something external, which is known by its name alone.
    std::string_view name;
    EntityId parent {}; ///< Its type, else the entity around it, else its file.
    DeclKind kind {};
    bool isTestCode = false;
    bool isGenerated = false;
    bool hasUnseenBase = false;

    bool isExternal() const { return !symbol; }
    bool isFile() const { return symbol.id == DeclId::File; }
    bool holdsMembers() const { return isType(kind) || kind == DeclKind::Module; }
};

/// The place in the source that proves one edge.
struct Site {
    EntityId from {};
    EntityId to {};
    FileId file {};
    Range range;
    EdgeKind kind {};
    bool isCandidate = false;
    /// The file that this use is sure to need: the target's, or that of its prototype. None for a guess, for what is
    /// external or declared in the same file, and for inheritance that is not written.
    FileId needs {};
};

struct FileScan;

/// The entities of a snapshot and every resolved use of one by another. Immutable, so any thread may read it.
class ProjectGraph {
public:
    const Snapshot& snapshot() const { return *m_snapshot; }
    const SnapshotPtr& sharedSnapshot() const { return m_snapshot; }
    /// False if some of the project's files were left out, so that users may be missing.
    bool isComplete() const { return m_isComplete; }

    FileFacts::IdRange<EntityId> entities() const { return { 1, static_cast<std::uint32_t>(m_entities.size()) }; }
    /// One more than the largest id.
    std::size_t entitySlots() const { return m_entities.size(); }
    const Entity& operator[](EntityId id) const { return m_entities[std::to_underlying(id)]; }
    /// Any declaration of the entity finds it.
    EntityId find(Symbol symbol) const;

    std::span<const Site> sites() const { return m_sites; }
    const Site& site(SiteId id) const { return m_sites[id]; }
    // In the order of paths and offsets.
    std::span<const SiteId> incoming(EntityId id) const { return m_incoming[id]; }
    std::span<const SiteId> outgoing(EntityId id) const { return m_outgoing[id]; }
    std::span<const EntityId> children(EntityId id) const { return m_children[id]; }
    /// The entity itself, then everything below it.
    std::vector<EntityId> subtree(EntityId id) const;
    bool isWithin(EntityId id, EntityId ancestor) const;
    /// The nearest type or module, the entity itself included; None for something external.
    EntityId holderOf(EntityId id) const;
    /// For each use of the name that resolves to nothing known, the entity around it.
    std::vector<EntityId> unresolvedUsers(std::string_view name) const;

    /// The path within its file: "QuerySet.filter".
    std::string qualifiedName(EntityId id) const;
    /// As shownPath() gives it.
    std::string_view pathOf(FileId file) const { return m_paths[std::to_underlying(file)]; }
    /// Empty at the top.
    std::string_view folderOf(FileId file) const;

    /// Names the entity in a way that outlasts edits around it: "shapes.py#Circle.area".
    std::string anchorOf(EntityId id) const;
    EntityId findAnchor(std::string_view anchor) const;

private:
    friend class GraphBuilder;

    /// A list for each entity, all in one array.
    template<typename Item>
    struct Lists {
        std::vector<std::uint32_t> starts;
        std::vector<Item> items;

        std::span<const Item> operator[](EntityId id) const
        {
            const auto index = std::to_underlying(id);
            return std::span(items).subspan(starts[index], starts[index + 1] - starts[index]);
        }
    };

    SnapshotPtr m_snapshot;
    bool m_isComplete = false;
    Symbol m_librarySubject; ///< If there is one, it is the first entity.
    std::vector<Entity> m_entities = std::vector<Entity>(1);
    std::vector<std::vector<EntityId>> m_ids; ///< By file, then by declaration.
    std::vector<std::string> m_paths;
    std::vector<Site> m_sites;
    Lists<SiteId> m_incoming;
    Lists<SiteId> m_outgoing;
    Lists<EntityId> m_children;
    std::vector<std::pair<std::uint64_t, EntityId>> m_unresolved; ///< Sorted; the key is the name's hash.
    /// By file. The graph of a later snapshot shares those that still hold.
    std::vector<std::shared_ptr<const FileScan>> m_scans;
};

using GraphPtr = std::shared_ptr<const ProjectGraph>;

/// Resolves the whole project on worker threads, and waits for it. Null if it was stopped.
GraphPtr buildGraph(const SnapshotPtr& snapshot, const ResolutionOptions& options = {});
/// The same graph, for which only the files that may differ from those of an earlier one are resolved.
GraphPtr updateGraph(const ProjectGraph& earlier, const SnapshotPtr& snapshot, const ResolutionOptions& options = {});
/// The same for a symbol's file and a few that mention its name: a quick first picture of a large project.
GraphPtr buildGraphAround(const SnapshotPtr& snapshot, Symbol symbol, const ResolutionOptions& options = {});
/// The project's uses of a library's entity, which is external there, and nothing else.
GraphPtr buildGraphOfUsers(const SnapshotPtr& snapshot, Symbol library, const std::stop_token& stop = {});

/// A path below its root; with several roots, the root's name leads.
std::string shownPath(const Snapshot& snapshot, std::string_view path);
/// The part of a shown path before its last `/`, or nothing.
std::string_view parentFolder(std::string_view path);
/// True for the folder itself too. Every path is in the empty folder.
bool isInFolder(std::string_view path, std::string_view folder);

} // namespace ontoscope::graph
