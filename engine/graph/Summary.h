#pragma once

#include "engine/graph/ProjectGraph.h"

namespace ontoscope::graph {

struct LanguageShare {
    std::string_view name;
    std::size_t files = 0;
    std::size_t lines = 0;
};

struct UsedEntity {
    EntityId entity {};
    std::size_t users = 0; ///< Other files that use it for certain, tests aside.
};

/// Where to start reading a project.
struct Summary {
    static constexpr std::size_t mostUsedLimit = 25;

    std::vector<LanguageShare> languages; ///< The largest first.
    std::vector<EntityId> entryPoints; ///< Tests aside.
    std::vector<UsedEntity> mostUsed; ///< Types and functions.
    /// Types and functions that nothing is seen to use, and that nothing out of sight is likely to: not public, not
    /// tests or entry points, overriding nothing, and with no unresolved use of their name anywhere.
    std::vector<EntityId> unreferenced;
};

Summary summarise(const ProjectGraph& graph);

} // namespace ontoscope::graph
