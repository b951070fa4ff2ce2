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
    EntityId holder {}; ///< Of something deleted, the type or file that it was in, if that remains.
};

/// Maps the hunks of a file to the entities that they touch, in the order of their lines. Those whose text is the same
/// but for blank lines, line ends and their place in the file are left out. A function's text holds all that is
/// declared in it; a type's or a file's holds what lies between its members, and the order of a type's data.
std::vector<Change> changesIn(const ProjectGraph& graph, const ChangedFile& file);

/// The lines of the graph's text of that file that differ from the old text, ascending.
std::vector<std::uint32_t> changedLines(const ProjectGraph& graph, const ChangedFile& file);

} // namespace ontoscope::graph
