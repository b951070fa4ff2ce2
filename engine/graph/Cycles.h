#pragma once

#include <span>
#include <vector>

namespace ontoscope::graph {

struct Arc {
    int from = 0;
    int to = 0;
};

struct Cycles {
    std::vector<bool> isInCycle; ///< By node.
    std::vector<bool> closesCycle; ///< By arc. Without these arcs there is no cycle.
};

/// For the few nodes of a picture. Arcs come strongest first, and the weakest of each cycle is the one to close it.
Cycles findCycles(std::size_t nodeCount, std::span<const Arc> arcs);

} // namespace ontoscope::graph
