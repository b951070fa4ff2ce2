#pragma once

#include "views/style/Theme.h"

#include <QIcon>

namespace ontoscope::views {

/// A small picture that follows the theme: an icon of the resources, or a letter whose frame has its tone's shape.
struct Glyph {
    const char* icon = nullptr;
    Tone tone = Tone::Neutral;
    char letter = 0;

    bool isNull() const { return icon == nullptr && letter == 0; }
};

Glyph glyphOf(DeclKind kind);

// GUI thread only.
void paintGlyph(QPainter& painter, const QRectF& rect, Glyph glyph);
QIcon iconOf(Glyph glyph);

} // namespace ontoscope::views
