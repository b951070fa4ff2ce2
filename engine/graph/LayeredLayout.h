#pragma once

#include "engine/graph/Diagram.h"

#include <QRectF>

// Both call Graphviz, which can run only one job at a time; other threads wait their turn.
namespace ontoscope::graph {

struct LayeredLayout {
    std::vector<QRectF> boxes;
    std::vector<QRectF> groups;
    /// For each link, a start and then three points for each cubic curve.
    std::vector<std::vector<QPointF>> links;
};

/// `sizes` has one entry for each box. Nothing if Graphviz fails.
std::optional<LayeredLayout> layOutInLayers(const Diagram& diagram, std::span<const QSizeF> sizes);

/// Lays out a graph in the DOT language, and draws it as SVG. Nothing if Graphviz fails.
std::optional<std::string> renderSvg(const std::string& dot);

} // namespace ontoscope::graph
