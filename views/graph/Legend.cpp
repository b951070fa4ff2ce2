#include "views/graph/Legend.h"

#include "views/graph/Painting.h"

#include <QPainter>

namespace ontoscope::views {

namespace {

constexpr int sampleWidth = 14;
constexpr int entryGap = 10;

} // namespace

struct Legend::Entry {
    enum class Sample : std::uint8_t { Fill, Hatching, Line, Dashes, Cycle };

    QString text;
    Sample sample {};
    Tone tone {};
};

Legend::Legend()
{
    setAccessibleName(tr("Legend"));
}

void Legend::setKind(Scene::Kind kind)
{
    m_kind = kind;
    updateGeometry();
    update();
}

std::vector<Legend::Entry> Legend::entries() const
{
    using enum Entry::Sample;
    if (m_kind == Scene::Kind::Overview)
        return { { tr("depends on"), Line }, { tr("cycle"), Cycle, Tone::Danger } };
    if (m_kind == Scene::Kind::Changes) {
        return { { tr("changed"), Fill, Tone::Accent }, { tr("deleted"), Fill, Tone::Danger }, { tr("affected"), Fill },
            { tr("test"), Fill, Tone::Success }, { tr("possible"), Dashes } };
    }
    return { { tr("type"), Fill, Tone::Type }, { tr("function"), Fill, Tone::Function },
        { tr("data"), Fill, Tone::Data }, { tr("external"), Hatching }, { tr("possible"), Dashes } };
}

QSize Legend::sizeHint() const
{
    const QFontMetrics metrics(PictureFonts(font()).small);
    int width = 0;
    for (const Entry& entry : entries())
        width += sampleWidth + 4 + metrics.horizontalAdvance(entry.text) + entryGap;
    return { width, metrics.height() + 8 };
}

void Legend::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(PictureFonts(font()).small);
    int left = 0;
    for (const Entry& entry : entries()) {
        const QRectF sample(left + 0.5, height() / 2.0 - 5, sampleWidth, 10);
        QPainterPath shape;
        if (entry.sample == Entry::Sample::Cycle) {
            paintGlyph(painter, sample.adjusted(1, -1, -1, 1), { "cycle", entry.tone });
        } else if (entry.sample <= Entry::Sample::Hatching) {
            shape.addRoundedRect(sample, 3, 3);
            if (entry.sample == Entry::Sample::Fill)
                painter.fillPath(shape, theme().tint(entry.tone, 0.3F));
            else
                paintHatching(painter, shape);
        } else {
            shape.moveTo(sample.left(), sample.center().y());
            shape.lineTo(sample.right(), sample.center().y());
        }
        painter.strokePath(shape,
            QPen(theme().tint(entry.tone, 0.7F), 1,
                entry.sample == Entry::Sample::Dashes ? Qt::DashLine : Qt::SolidLine));
        left += sampleWidth + 4;
        painter.setPen(theme().faintText());
        painter.drawText(rect().adjusted(left, 0, 0, 0), Qt::AlignVCenter, entry.text);
        left += painter.fontMetrics().horizontalAdvance(entry.text) + entryGap;
    }
}

} // namespace ontoscope::views
