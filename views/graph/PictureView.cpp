#include "views/graph/PictureView.h"

#include "views/graph/Wording.h"
#include "views/style/Widgets.h"

#include <QGraphicsItem>
#include <QSaveFile>
#include <QScrollBar>
#include <QSvgGenerator>

namespace ontoscope::views {

namespace {

constexpr int glideMilliseconds = 200;
constexpr qreal smallestReadableZoom = 0.7;

class PaintedItem : public QGraphicsItem {
public:
    PaintedItem(const QRectF& bounds, std::function<void(QPainter&)> paint)
        : m_bounds(bounds)
        , m_paint(std::move(paint))
    {
    }

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override { m_paint(*painter); }

private:
    QRectF m_bounds;
    std::function<void(QPainter&)> m_paint;
};

/// What makes a box the same one in the next picture, even on another side.
std::string identityOf(const Picture& picture, std::size_t index)
{
    const graph::Box& box = picture.diagram.boxes[index];
    if (box.entity != graph::EntityId::None)
        return picture.graph->anchorOf(box.entity);
    return box.folder.empty() ? box.key : box.folder + "/";
}

QString identityOf(const Picture& picture, const graph::Link& link)
{
    const auto keyOf = [&](graph::Port port) { return toQt(picture.diagram.boxes[port.box].key) + '\n'; };
    return keyOf(link.from) + keyOf(link.to) + Wording::linkTitle(*picture.graph, picture.diagram, link);
}

void paintWhole(QPaintDevice& device, const Picture& picture)
{
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-picture.bounds.topLeft());
    painter.fillRect(picture.bounds, theme().background());
    paintBackdrop(painter, picture);
    for (std::size_t index = 0; index < picture.boxes.size(); ++index) {
        painter.translate(picture.boxes[index].rect.topLeft());
        paintBox(painter, picture, index, {});
        painter.translate(-picture.boxes[index].rect.topLeft());
    }
    for (std::size_t index = 0; index < picture.links.size(); ++index)
        paintLink(painter, picture, index, Emphasis::Normal);
}

} // namespace

PictureView::PictureView()
{
    setAccessibleName(tr("Graph"));
    setScene(&m_scene);
    setFrameShape(NoFrame);
    setAcceptDrops(false);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    viewport()->setMouseTracking(true);
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_animation.setDuration(glideMilliseconds);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setEasingCurve(QEasingCurve::OutCubic);
    connect(
        &m_animation, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) { glide(value.toReal()); });
}

void PictureView::setPicture(PicturePtr picture, const QString& emptyText, Likeness likeness)
{
    finishGliding();
    std::multimap<std::string, QPoint> earlier;
    for (std::size_t index = 0; m_picture && index < m_picture->boxes.size(); ++index)
        earlier.emplace(identityOf(*m_picture, index), mapFromScene(m_picture->boxes[index].rect.topLeft()));
    const Bearings before = likeness != Likeness::Other && m_picture ? bearings() : Bearings();

    m_scene.clear();
    m_glides.clear();
    m_linkItems.clear();
    m_pointed = m_focused = m_chosenLink = {};
    m_emptyText = emptyText;
    m_picture = picture && !picture->boxes.empty() ? std::move(picture) : nullptr;
    m_scene.setSceneRect(m_picture ? m_picture->bounds : QRectF(0, 0, 1, 1));
    setAccessibleDescription(m_picture ? QString() : emptyText);
    viewport()->update();
    if (!m_picture)
        return;

    const std::vector<graph::Box>& boxes = m_picture->diagram.boxes;
    restore(before);
    addItems();
    m_isFramed = m_isFramed || likeness == Likeness::Other;
    frame();
    if (likeness == Likeness::Renewed && !before.box.empty()) {
        const QPoint drift = mapFromScene(m_picture->boxes[m_focused.index].rect.topLeft()) - before.point;
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + drift.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + drift.y());
        // Arrows fade in as boxes glide, which on every save would be a flicker.
        glide(1);
        return;
    }
    for (std::size_t number = 0; number < boxes.size(); ++number) {
        const auto [first, last] = earlier.equal_range(identityOf(*m_picture, number));
        const auto nearest = std::ranges::min_element(first, last, {},
            [&](const auto& entry) { return (mapToScene(entry.second) - m_glides[number].to).manhattanLength(); });
        if (nearest != last)
            m_glides[number].from = mapToScene(nearest->second);
    }
    glide(0);
    m_animation.start();
}

PictureView::Bearings PictureView::bearings() const
{
    const BoxShape& box = m_picture->boxes[m_focused.index];
    return { m_picture->diagram.boxes[m_focused.index].key, m_focused.index, box.spots[m_focused.spot].text,
        mapFromScene(box.rect.topLeft()),
        m_chosenLink ? identityOf(*m_picture, m_picture->diagram.links[m_chosenLink.index]) : QString() };
}

void PictureView::restore(const Bearings& earlier)
{
    const std::vector<graph::Box>& boxes = m_picture->diagram.boxes;
    const auto same = std::ranges::find(boxes, earlier.box, &graph::Box::key);
    const auto index = static_cast<int>(
        same != boxes.end() ? same - boxes.begin() : std::min<std::ptrdiff_t>(earlier.index, std::ssize(boxes) - 1));
    const std::vector<Spot>& spots = m_picture->boxes[index].spots;
    const auto spot = std::ranges::min_element(spots, {}, [&](const Spot& candidate) {
        return std::pair(candidate.kind == Spot::Kind::Badge || candidate.text != earlier.spot, !candidate.isActive);
    });
    m_focused = { Part::Kind::Spot, index, static_cast<int>(spot - spots.begin()) };
    for (int link = 0; !earlier.link.isEmpty() && std::cmp_less(link, m_picture->links.size()); ++link) {
        if (identityOf(*m_picture, m_picture->diagram.links[link]) == earlier.link)
            m_chosenLink = { Part::Kind::Link, link };
    }
}

void PictureView::addItems()
{
    const auto add = [this](const QRectF& bounds, QPointF position, std::function<void(QPainter&)> paint) {
        auto* item = new PaintedItem(bounds, std::move(paint));
        m_scene.addItem(item);
        m_glides.push_back({ item, std::nullopt, position });
        return item;
    };
    for (int index = 0; std::cmp_less(index, m_picture->boxes.size()); ++index) {
        const QRectF& rect = m_picture->boxes[index].rect;
        add(QRectF({}, rect.size()).adjusted(-4, -4, 4, 4), rect.topLeft(), [this, index](QPainter& painter) {
            const auto spotOf
                = [&](Part part) { return part.kind == Part::Kind::Spot && part.index == index ? part.spot : -1; };
            const graph::EntityId entity = m_picture->diagram.boxes[index].entity;
            paintBox(painter, *m_picture, index,
                { spotOf(m_pointed), m_showsFocus && hasFocus() ? spotOf(m_focused) : -1,
                    entity == m_current && entity != graph::EntityId::None });
        });
    }
    for (int index = 0; std::cmp_less(index, m_picture->links.size()); ++index) {
        m_linkItems.push_back(add(m_picture->links[index].path.boundingRect().adjusted(-20, -20, 20, 20), {},
            [this, index](QPainter& painter) { paintLink(painter, *m_picture, index, emphasisOf(index)); }));
    }
    add(m_picture->bounds, {}, [this](QPainter& painter) { paintBackdrop(painter, *m_picture); })->setZValue(-1);
}

void PictureView::glide(qreal progress)
{
    for (const Glide& glide : m_glides) {
        glide.item->setPos(glide.from ? *glide.from + (glide.to - *glide.from) * progress : glide.to);
        glide.item->setOpacity(glide.from ? 1 : progress * progress);
    }
}

void PictureView::finishGliding()
{
    m_animation.stop();
    glide(1);
}

void PictureView::setCurrent(graph::EntityId entity)
{
    m_current = entity;
    viewport()->update();
}

void PictureView::frame()
{
    if (!m_picture)
        return;
    if (m_isFramed)
        fitNoSmallerThan(smallestReadableZoom);
    centerOn(rectOf(m_focused).center());
}

void PictureView::fitNoSmallerThan(qreal smallest)
{
    const QSizeF room = size() - QSize(14, 14);
    const QSizeF needed = m_scene.sceneRect().size();
    const qreal across = room.width() / needed.width();
    qreal factor = std::min(across, room.height() / needed.height());
    // What is too long in any case may as well be easy to read as it scrolls; a near miss is made to fit.
    if (factor < 0.9 * smallest)
        factor = std::max(across, smallest);
    const bool isMap = m_picture && m_picture->diagram.layout == graph::Diagram::Layout::Downward;
    factor = std::min(factor, isMap ? 1.15 : 1.0);
    setTransform(QTransform::fromScale(factor, factor));
}

void PictureView::fit()
{
    m_isFramed = false;
    fitNoSmallerThan(0.02);
}

void PictureView::zoom(qreal factor)
{
    m_isFramed = false;
    const qreal wanted = std::clamp(transform().m11() * factor, 0.1, 4.0);
    scale(wanted / transform().m11(), wanted / transform().m11());
}

void PictureView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (m_isFramed)
        frame();
}

void PictureView::drawBackground(QPainter* painter, const QRectF& rect)
{
    painter->fillRect(rect, theme().background());
}

void PictureView::paintEvent(QPaintEvent* event)
{
    QGraphicsView::paintEvent(event);
    if (!m_picture)
        paintEmptyState(viewport(), m_emptyText);
}

QString PictureView::saveAs(const QString& path) const
{
    constexpr qreal longestSide = 16000;
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return file.errorString();
    const QSizeF size = m_picture->bounds.size();
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator generator;
        generator.setOutputDevice(&file);
        generator.setSize(size.toSize());
        generator.setViewBox(QRectF({}, size));
        paintWhole(generator, *m_picture);
    } else {
        const qreal density = std::min(2.0, longestSide / std::max(size.width(), size.height()));
        QImage image((size * density).toSize(), QImage::Format_RGB32);
        image.fill(theme().background());
        image.setDevicePixelRatio(density);
        paintWhole(image, *m_picture);
        if (!image.save(&file, "PNG"))
            return tr("the picture could not be encoded");
    }
    return file.commit() ? QString() : file.errorString();
}

} // namespace ontoscope::views
