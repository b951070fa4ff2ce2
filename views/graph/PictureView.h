#pragma once

#include "views/graph/Painting.h"
#include "views/graph/Part.h"

#include <QGraphicsView>
#include <QVariantAnimation>

namespace ontoscope::views {

/// Draws a picture, glides to the next, zooms and pans, and reports what the pointer and the keyboard choose in it.
class PictureView : public QGraphicsView {
    Q_OBJECT

public:
    PictureView();

    /// How much a picture has in common with the one before it.
    enum class Likeness : std::uint8_t { Other, Tidied, Renewed };

    /// Without boxes, the view shows `emptyText`.
    void setPicture(PicturePtr picture, const QString& emptyText, Likeness likeness = Likeness::Other);
    /// The arrow whose lines were last asked for, if the picture still has it.
    Part chosenLink() const { return m_chosenLink; }
    const PicturePtr& picture() const { return m_picture; }
    const QString& emptyText() const { return m_emptyText; }
    void setCurrent(graph::EntityId entity);
    void finishGliding();

    void zoom(qreal factor);
    /// Shows all of it, however small that makes it.
    void fit();
    /// In the viewport.
    QPoint centreOf(Part part) const;
    /// SVG if the name ends so, else PNG. Returns what went wrong, or nothing.
    QString saveAs(const QString& path) const;

signals:
    /// Firmly is by a double click or Enter.
    void chosen(ontoscope::views::Part part, bool firmly);
    void unfoldRequested(ontoscope::views::Part part);
    void hideRequested(ontoscope::views::Part part);
    void menuRequested(ontoscope::views::Part part, QPoint globalPosition);
    void pointedAt(ontoscope::views::Part part);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Glide {
        QGraphicsItem* item;
        std::optional<QPointF> from; ///< Without one, it fades in.
        QPointF to;
    };

    /// What the reader has chosen in a picture, and where they are looking, by names.
    struct Bearings {
        std::string box;
        int index = 0;
        QString spot;
        QPoint point; ///< Of that box, in the viewport.
        QString link;
    };

    Bearings bearings() const;
    void restore(const Bearings& earlier);
    void addItems();
    void frame();
    void fitNoSmallerThan(qreal smallest);
    void glide(qreal progress);
    QRectF rectOf(Part part) const;
    Part partAt(QPoint point) const;
    Part linkOf(Part spot) const;
    QString toolTipOf(Part part) const;
    Emphasis emphasisOf(int link) const;
    void setPointed(Part part);
    void moveFocus(QPointF direction);

    QGraphicsScene m_scene;
    PicturePtr m_picture;
    QString m_emptyText;
    std::vector<Glide> m_glides; ///< Boxes first, in their order.
    std::vector<QGraphicsItem*> m_linkItems;
    QVariantAnimation m_animation;
    graph::EntityId m_current {};
    Part m_pointed;
    Part m_focused;
    Part m_chosenLink;
    bool m_showsFocus = false;
    bool m_isFramed = true; ///< The user has not zoomed, so a new size fits the picture again.
    std::optional<QPoint> m_dragFrom;
    bool m_hasDragged = false;
};

} // namespace ontoscope::views
