#pragma once

#include "engine/graph/Changes.h"

#include <map>

namespace ontoscope::graph {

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
    std::map<FileId, std::vector<std::uint32_t>> lines; ///< See changedLines().
};

/// What changesIn() finds, and what depends on it through uses, and through overrides in both directions.
Impact impactOf(const ProjectGraph& graph, std::span<const ChangedFile> files);
/// The same for what changedFiles() finds in each root.
std::expected<Impact, DiffError> impactSince(const ProjectGraph& graph, const std::string& revision);

/// The changes, what is nearest to them, and the chains that lead on to tests, in a few boxes.
Diagram impactDiagram(const ProjectGraph& graph, const Impact& impact);

} // namespace ontoscope::graph
