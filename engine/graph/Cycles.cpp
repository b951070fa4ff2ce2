#include "engine/graph/Cycles.h"

namespace ontoscope::graph {

namespace {

using Successors = std::vector<std::vector<int>>;

/// Whether one or more arcs lead from `start` to `goal`.
bool reaches(const Successors& successors, int start, int goal)
{
    std::vector<bool> isSeen(successors.size());
    std::vector<int> pending { start };
    while (!pending.empty()) {
        const int node = pending.back();
        pending.pop_back();
        for (const int next : successors[node]) {
            if (next == goal)
                return true;
            if (!isSeen[next])
                pending.push_back(next);
            isSeen[next] = true;
        }
    }
    return false;
}

} // namespace

Cycles findCycles(std::size_t nodeCount, std::span<const Arc> arcs)
{
    Cycles cycles;
    Successors all(nodeCount);
    Successors acyclic(nodeCount);
    for (const Arc& arc : arcs) {
        all[arc.from].push_back(arc.to);
        cycles.closesCycle.push_back(arc.from == arc.to || reaches(acyclic, arc.to, arc.from));
        if (!cycles.closesCycle.back())
            acyclic[arc.from].push_back(arc.to);
    }
    for (int node = 0; node < static_cast<int>(nodeCount); ++node)
        cycles.isInCycle.push_back(reaches(all, node, node));
    return cycles;
}

} // namespace ontoscope::graph
