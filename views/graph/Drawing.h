#pragma once

#include "views/graph/Picture.h"
#include "views/session/Session.h"

namespace ontoscope::views {

/// All that decides what the graph pane shows.
struct DrawingRequest {
    graph::GraphPtr graph;
    bool isWholeGraph = false;
    ImpactPtr impact;
    Scene scene;
    graph::Tidying tidying;
    QFont font;

    bool operator==(const DrawingRequest&) const = default;
};

struct Drawing {
    PicturePtr picture;
    /// Why there is nothing to see; empty if the engine is still at work.
    QString emptyText;
    QString note; ///< What the picture leaves out.
};

/// Queries the graph and lays the answer out. For a worker thread.
Drawing draw(const DrawingRequest& request);

} // namespace ontoscope::views
