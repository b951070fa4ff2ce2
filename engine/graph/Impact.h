#pragma once

#include "engine/graph/Diagram.h"
#include "engine/graph/GitDiff.h"

namespace ontoscope::graph {

struct Change {
    Mark mark = Mark::Changed; ///< Added, Changed or Deleted.
    EntityId entity {}; ///< None if the graph does not have it.
    std::string name; ///< Its path within its file; for a file, its name.
    std::string path; ///< As shownPath() gives it.
    std::uint32_t line = 0; ///< From zero; of something deleted, in the old text.
    DeclKind kind {};
};

struct Affected {
    EntityId entity {};
    int depth = 0; ///< Steps from the nearest change.
    bool isCertain = true; ///< False if that chain has a candidate, or a name that no longer resolves.
    // The next step towards the change: an entity and the site that uses it, or else a deleted Change.
    EntityId through {};
    SiteId site = 0;
    std::size_t deleted = 0;
};

struct Impact {
    std::vector<Change> changes;
    std::vector<Affected> affected; ///< The nearest first.
    std::vector<EntityId> tests; ///< Changed or affected; the nearest first.
};

/// An entity has changed if its own text has, the entities in it and blank lines aside. What depends on it is followed
/// through uses, and through overrides in both directions.
Impact impactOf(const ProjectGraph& graph, std::span<const ChangedFile> files);
/// The same for what changedFiles() finds in each root.
std::expected<Impact, DiffError> impactSince(const ProjectGraph& graph, const std::string& revision);

/// The changes, what is nearest to them, and the chains that lead on to tests, within the limit of a trail.
Diagram impactDiagram(const ProjectGraph& graph, const Impact& impact);

} // namespace ontoscope::graph
