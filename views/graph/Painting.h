#pragma once

#include "views/graph/Picture.h"

// How the parts of a picture look. GUI thread only.
namespace ontoscope::views {

struct BoxState {
    int pointedSpot = -1;
    int focusedSpot = -1;
    bool isCurrent = false; ///< The active entity of a trail.
};

enum class Emphasis : std::uint8_t { Faded, Normal, Lit };

/// With the painter's origin at the corner of the box.
void paintBox(QPainter& painter, const Picture& picture, std::size_t index, BoxState state);
void paintLink(QPainter& painter, const Picture& picture, std::size_t index, Emphasis emphasis);
/// Groups and captions.
void paintBackdrop(QPainter& painter, const Picture& picture);
void paintHatching(QPainter& painter, const QPainterPath& shape);

/// The strip at the top of a group, which folds it.
QRectF groupTitleRect(const Picture& picture, std::size_t index);

} // namespace ontoscope::views
