#pragma once

#include "engine/graph/Diagram.h"

namespace ontoscope::graph {

/// The most boxes that one folder opens into; the smallest of the rest share a bundle.
inline constexpr std::size_t mapLimit = 18;

/// The project's folders and the dependencies between them, from exact uses. Each box keeps its strongest links,
/// unless a chain of others implies them.
/// Boxes that depend on each other are marked, and the links that run against the main direction close the cycles.
Diagram folderMap(const ProjectGraph& graph, const Tidying& tidying);

/// The key that opens a folder of the map.
std::string folderKey(std::string_view folder);

} // namespace ontoscope::graph
