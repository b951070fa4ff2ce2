#pragma once

#include "engine/graph/Diagram.h"

namespace ontoscope::graph {

/// The most boxes in a trail or a path; the nearest are kept.
inline constexpr std::size_t trailLimit = 40;

enum class TrailKind : std::uint8_t { Callers, Callees, Inheritance, Imports };

/// Follows one relation for `depth` steps. A call of a method leads on to the methods that override it, and a
/// call of a variable to the functions that it may hold.
Diagram trail(const ProjectGraph& graph, EntityId subject, TrailKind kind, int depth, const Tidying& tidying);

/// The shortest chains of uses from one entity, or its members, to another, or its members. No boxes if there is none.
Diagram shortestPaths(const ProjectGraph& graph, EntityId from, EntityId to, const Tidying& tidying);

} // namespace ontoscope::graph
