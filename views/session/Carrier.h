#pragma once

#include "engine/graph/GitDiff.h"
#include "views/session/Place.h"

#include <map>

namespace ontoscope::views {

/// Finds the places of one graph in the next, after files have changed. It borrows both.
class Carrier {
public:
    Carrier(const graph::ProjectGraph& from, const graph::ProjectGraph& to)
        : m_from(from)
        , m_to(to)
    {
    }

    /// The overview, if the file of its subject is gone.
    Place carry(Place place);

private:
    FileId carry(FileId file) const;
    Location carry(Location location);
    /// By its line and its name, else by its name, else whatever is on its line now: it was renamed or deleted.
    Symbol carry(Symbol symbol);

    const graph::ProjectGraph& m_from;
    const graph::ProjectGraph& m_to;
    std::map<FileId, std::vector<graph::Hunk>> m_hunks;
};

} // namespace ontoscope::views
