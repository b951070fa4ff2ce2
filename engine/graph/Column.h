#pragma once

#include "engine/graph/Diagram.h"

namespace ontoscope::graph {

/// One side of a diagram holds about this many boxes before they fold into bundles.
inline constexpr std::size_t columnLimit = 10;

/// A box beside the centre, before it is known whether there is room for it.
struct Neighbour {
    Box box;
    bool isTest = false;
    /// By the member at their far end; the box's own entity stands for its header.
    std::map<EntityId, std::vector<SiteId>> sites;
};

struct ColumnOptions {
    Side side {};
    Port centre;
    std::string_view homeFolder; ///< Neighbours here are the last to be folded.
    bool showsPills = false; ///< Otherwise a box shows its members once it is unfolded.
};

/// Adds the boxes of one side and their links to the centre, folding them by folder where they are too many.
void addColumn(Diagram& diagram, const ProjectGraph& graph, const Tidying& tidying, std::vector<Neighbour> neighbours,
    const ColumnOptions& options);

} // namespace ontoscope::graph
