#pragma once

#include "engine/graph/ProjectGraph.h"

namespace ontoscope {
class Invalidation;
} // namespace ontoscope

namespace ontoscope::graph {

/// What one file adds to the graph, before entities have ids.
struct FileScan {
    struct Declaration {
        Symbol symbol;
        Symbol canonical;
        Symbol parent;
    };

    struct Use {
        Symbol from;
        Symbol to; ///< None for something external, whose name is the text of the range.
        FileId file {};
        Range range;
        EdgeKind kind {};
        bool isCandidate = false;
    };

    std::vector<Declaration> declarations;
    std::vector<Use> uses;
    std::vector<std::pair<std::uint64_t, Symbol>> unresolved; ///< A name's hash, and the entity around its use.
    std::vector<Symbol> withUnseenBase;
};

using FileScanPtr = std::shared_ptr<const FileScan>;

FileScanPtr scanFile(Resolver& resolver, FileId file);
/// The scan of a file that is not affected, as it reads in the later snapshot; the very same one if it names no file
/// that was edited. Null if it names something that cannot be followed there.
FileScanPtr followScan(const FileScanPtr& scan, const Invalidation& invalidation, const Snapshot& later);

EdgeKind edgeKindOf(const Snapshot& snapshot, Role role, Symbol from, Symbol to);
/// Entities and files. Namespaces and extension blocks only group others, and have no place in the graph.
bool isInGraph(const Snapshot& snapshot, Symbol symbol);
/// The nearest parent that is in the graph; none for a file.
Symbol parentInGraph(Resolver& resolver, Symbol symbol);

} // namespace ontoscope::graph
