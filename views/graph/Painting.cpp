#include "views/graph/Painting.h"

#include "views/style/Widgets.h"

#include <QPainter>

namespace ontoscope::views {

namespace {

constexpr qreal boxRadius = 7;

QPainterPath rounded(const QRectF& rect, qreal radius)
{
    QPainterPath path;
    path.addRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    return path;
}

void drawText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
    Qt::Alignment alignment = Qt::AlignLeft)
{
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(
        rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip | Qt::TextSingleLine, text);
}

/// Returns the room that is left for text.
QRectF drawLeadingGlyph(QPainter& painter, const Picture& picture, const QRectF& rect, Glyph glyph)
{
    const qreal size = std::ceil(QFontMetricsF(picture.fonts.pill).height());
    paintGlyph(painter, { rect.left(), rect.center().y() - size / 2, size, size }, glyph);
    return rect.adjusted(size + 5, 0, 0, 0);
}

void paintHeader(QPainter& painter, const Picture& picture, std::size_t index)
{
    const BoxShape& shape = picture.boxes[index];
    const Spot& header = shape.spots.front();
    const QRectF room = drawLeadingGlyph(painter, picture, header.rect.adjusted(6, 0, 0, 0), header.glyph);
    const qreal line = QFontMetricsF(picture.fonts.title).height();
    const QRectF first = shape.subtitle.isEmpty() ? room : QRectF(room.left(), 4, room.width(), line);
    drawText(painter, first, header.text, picture.fonts.title, theme().text());
    drawText(painter, room.adjusted(0, line + 3, 0, -3), shape.subtitle, picture.fonts.small, theme().faintText());
    if (picture.diagram.boxes[index].mark == graph::Mark::InCycle) {
        const qreal left = room.left() + QFontMetricsF(picture.fonts.title).horizontalAdvance(header.text) + 4;
        paintGlyph(painter, { left, first.center().y() - 6, 12, 12 }, { "cycle", Tone::Danger });
    }
}

void paintPill(QPainter& painter, const Picture& picture, const Spot& pill, bool isPointed)
{
    const Tone tone = pill.glyph.tone;
    const QPainterPath outline = rounded(pill.rect, pill.rect.height() * (tone == Tone::Function ? 0.5 : 0.2));
    painter.fillPath(outline, theme().tint(tone, pill.isActive || isPointed ? 0.36F : 0.2F));
    if (pill.isActive)
        painter.strokePath(outline, QPen(theme().strong(Tone::Accent), 2));
    const QRectF room = drawLeadingGlyph(painter, picture, pill.rect.adjusted(3, 0, 0, 0), pill.glyph);
    drawText(painter, room, pill.text, pill.isActive ? picture.fonts.title : picture.fonts.pill, theme().text());
}

void paintArrowhead(QPainter& painter, const QPainterPath& path, const QColor& color, qreal width, bool isHollow)
{
    const QPointF tip = path.currentPosition();
    const qreal length = (isHollow ? 8 : 6) + width;
    const QPointF back = path.pointAtPercent(path.percentAtLength(std::max(0.0, path.length() - length)));
    const QPointF across = QPointF(back.y() - tip.y(), tip.x() - back.x()) * (isHollow ? 0.55 : 0.45);
    painter.setPen(QPen(color, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(isHollow ? theme().background() : color);
    painter.drawPolygon(QPolygonF { tip, back + across, back - across });
}

} // namespace

void paintHatching(QPainter& painter, const QPainterPath& shape)
{
    const QRectF rect = shape.boundingRect();
    painter.setPen(QPen(theme().tint(Tone::Neutral, 0.2F), 1));
    // Each line is cut to the rectangle, since SVG export drops clipping paths.
    for (int step = 8; step < rect.width() + rect.height() - 6; step += 6) {
        const qreal along = step;
        painter.drawLine(rect.topLeft() + QPointF(std::min(along, rect.width()), std::max(0.0, along - rect.width())),
            rect.topLeft() + QPointF(std::max(0.0, along - rect.height()), std::min(along, rect.height())));
    }
}

void paintBox(QPainter& painter, const Picture& picture, std::size_t index, BoxState state)
{
    const BoxShape& shape = picture.boxes[index];
    const graph::Box& box = picture.diagram.boxes[index];
    const QRectF rect({}, shape.rect.size());
    const QPen border(theme().tint(shape.tone, 0.5F), 1);
    const QPainterPath outline = rounded(rect, boxRadius);
    if (box.isBundle()) {
        const QPainterPath behind = outline.translated(3, 3);
        painter.fillPath(behind, theme().tint(shape.tone, 0.16F));
        painter.strokePath(behind, border);
    }
    const float fill = box.mark > graph::Mark::InCycle && box.mark != graph::Mark::Affected ? 0.18F : 0.07F;
    painter.fillPath(outline, theme().tint(shape.tone, fill + (state.pointedSpot == 0 ? 0.1F : 0)));
    if (shape.isExternal)
        paintHatching(painter, outline);
    painter.strokePath(outline, box.isActive || state.isCurrent ? QPen(theme().strong(Tone::Accent), 2) : border);
    paintHeader(painter, picture, index);

    for (int number = 1; std::cmp_less(number, shape.spots.size()); ++number) {
        const Spot& spot = shape.spots[number];
        const bool isPointed = state.pointedSpot == number;
        if (spot.kind == Spot::Kind::Pill) {
            paintPill(painter, picture, spot, isPointed);
            continue;
        }
        if (isPointed || box.pills.empty())
            painter.fillPath(
                rounded(spot.rect, spot.rect.height() / 2), theme().tint(shape.tone, isPointed ? 0.4F : 0.22F));
        drawText(painter, spot.rect, spot.text, picture.fonts.small,
            box.pills.empty() ? theme().text() : theme().faintText(), Qt::AlignHCenter);
    }
    if (state.focusedSpot >= 0) {
        painter.strokePath(rounded(shape.spots[state.focusedSpot].rect.adjusted(-2, -2, 2, 2), boxRadius),
            QPen(theme().text(), 1.2, Qt::DotLine));
    }
}

void paintLink(QPainter& painter, const Picture& picture, std::size_t index, Emphasis emphasis)
{
    const graph::Link& link = picture.diagram.links[index];
    const LinkShape& shape = picture.links[index];
    if (shape.path.isEmpty())
        return;
    QColor color
        = theme().tint(link.closesCycle ? Tone::Danger : Tone::Neutral, emphasis == Emphasis::Faded ? 0.18F : 0.68F);
    if (emphasis == Emphasis::Lit)
        color = theme().strong(link.closesCycle ? Tone::Danger : Tone::Accent);
    QPen pen(color, shape.width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (link.isCandidate)
        pen.setDashPattern({ 4 / shape.width, 3 / shape.width });
    // Drawn from the trunk, the dashes of links that share it fall on each other.
    painter.strokePath(shape.leadsToTrunk ? shape.path.toReversed() : shape.path, pen);
    paintArrowhead(painter, shape.path, color, shape.width, graph::isInheritance(link.kind));
    if (link.closesCycle) {
        const QPointF middle = shape.path.pointAtPercent(0.5);
        const QRectF disc(middle - QPointF(7, 7), QSizeF(14, 14));
        painter.fillPath(rounded(disc, 7), theme().background());
        paintGlyph(painter, disc.adjusted(1, 1, -1, -1), { "cycle", Tone::Danger });
    }
    drawText(painter, { shape.labelCentre - QPointF(30, 8), QSizeF(60, 16) }, shape.label, picture.fonts.small,
        emphasis == Emphasis::Lit ? color : theme().faintText(), Qt::AlignHCenter);
}

QRectF groupTitleRect(const Picture& picture, std::size_t index)
{
    QRectF rect = picture.groups[index];
    rect.setHeight(26);
    return rect;
}

void paintBackdrop(QPainter& painter, const Picture& picture)
{
    for (std::size_t index = 0; index < picture.groups.size(); ++index) {
        const QPainterPath outline = rounded(picture.groups[index], boxRadius + 3);
        painter.fillPath(outline, theme().tint(Tone::Accent, 0.04F));
        painter.strokePath(outline, QPen(theme().tint(Tone::Accent, 0.3F), 1));
        const QRectF room = drawLeadingGlyph(
            painter, picture, groupTitleRect(picture, index).adjusted(8, 0, -4, 0), { "fold", Tone::Accent });
        const QString title = QFontMetricsF(picture.fonts.title)
                                  .elidedText(toQt(picture.diagram.groups[index].folder), Qt::ElideLeft, room.width());
        drawText(painter, room, title, picture.fonts.title, theme().strong(Tone::Accent));
    }
    for (const Caption& caption : picture.captions)
        drawText(painter, caption.rect.adjusted(4, 0, 0, 0), caption.text, picture.fonts.small, theme().faintText());
}

} // namespace ontoscope::views
