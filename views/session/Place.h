#pragma once

#include "engine/graph/Neighbourhood.h"
#include "engine/graph/Trails.h"
#include "engine/queries/Symbols.h"

namespace ontoscope::views {

/// What the graph shows.
struct Scene {
    enum class Kind : std::uint8_t { Overview, Entity, Folder, Trail, Path, Changes };

    Kind kind {};
    Symbol subject;
    Symbol goal; ///< Of a path.
    graph::FolderScope folder;
    graph::TrailKind trail {};
    int depth = 3;
    std::string revision;
    std::set<std::string> unfolded;

    bool operator==(const Scene&) const = default;
};

/// One step of the history.
struct Place {
    Scene scene;
    Symbol active; ///< In a trail, it need not be the subject.
    Location shown; ///< In the source pane.
};

/// Where a row or a box leads; any part may be missing.
struct Destination {
    Symbol symbol;
    Location location;
    std::optional<graph::FolderScope> folder;
    bool keepsScene = false;
};

} // namespace ontoscope::views
