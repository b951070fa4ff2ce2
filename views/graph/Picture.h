#pragma once

#include "engine/graph/Diagram.h"
#include "views/style/Glyph.h"

#include <QPainterPath>

namespace ontoscope::views {

/// Something in a box that can be pointed at: its header, a pill, or the badge that folds and unfolds it.
struct Spot {
    enum class Kind : std::uint8_t { Header, Pill, Badge };

    Kind kind {};
    QRectF rect; ///< From the corner of the box.
    QString text;
    QString toolTip;
    Glyph glyph;
    graph::EntityId entity {};
    bool isActive = false;
};

struct BoxShape {
    QRectF rect;
    QString subtitle;
    Tone tone {};
    bool isExternal = false;
    std::vector<Spot> spots; ///< The header, then the pills, then the badge if there is one.
};

struct LinkShape {
    QPainterPath path; ///< From the source to the tip of the arrow.
    QPainterPath own; ///< The part that it shares with no other link.
    bool leadsToTrunk = false;
    qreal width = 1;
    QString label;
    QPointF labelCentre;
};

struct Caption {
    QRectF rect;
    QString text;
};

struct PictureFonts {
    explicit PictureFonts(const QFont& base = {});

    QFont title;
    QFont pill;
    QFont small;
};

/// A diagram with its geometry. Shapes have the indices of the diagram's boxes, links and groups.
struct Picture {
    graph::GraphPtr graph;
    graph::Diagram diagram;
    PictureFonts fonts;
    std::vector<BoxShape> boxes;
    std::vector<LinkShape> links;
    std::vector<QRectF> groups;
    std::vector<Caption> captions;
    QRectF bounds;
};

using PicturePtr = std::shared_ptr<const Picture>;

/// Measures and lays out. For a worker thread. Null if Graphviz fails.
PicturePtr makePicture(graph::GraphPtr graph, graph::Diagram diagram, const QFont& font);

/// Stretches a box and its spots.
void setWidth(BoxShape& box, qreal width);

} // namespace ontoscope::views
