#pragma once

#include "engine/graph/ProjectGraph.h"

// Names stay text in every format, whatever they hold.
namespace ontoscope::graph {

/// Part of a graph, with the sites between two entities merged by kind and certainty. Nothing external is in it.
struct Extract {
    struct Edge {
        EntityId from {};
        EntityId to {};
        EdgeKind kind {};
        bool isCandidate = false;
        std::size_t count = 0;
    };

    std::vector<EntityId> entities; ///< Ascending, and with the parents of each.
    std::vector<Edge> edges;
};

Extract extractAll(const ProjectGraph& graph);
/// The subjects, their members, and what is one edge away from any of them.
Extract extractAround(const ProjectGraph& graph, std::span<const EntityId> subjects);

std::string toJson(const ProjectGraph& graph, const Extract& extract);
std::string toGraphMl(const ProjectGraph& graph, const Extract& extract);
/// Only the entities that have an edge.
std::string toDot(const ProjectGraph& graph, const Extract& extract);
/// The map of folders, for a project whose entities are too many to draw.
std::string folderMapToDot(const ProjectGraph& graph);
/// A SCIP index of the entities and their exact uses.
std::string toScip(const ProjectGraph& graph, const Extract& extract);

} // namespace ontoscope::graph
