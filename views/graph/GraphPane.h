#pragma once

#include "views/graph/Drawing.h"
#include "views/graph/PictureView.h"

class QLabel;
class QMenu;

namespace ontoscope::views {

class Legend;
class SceneBar;

/// The session's scene as a picture, and what choosing its parts does.
class GraphPane : public QWidget {
    Q_OBJECT

public:
    explicit GraphPane(Session& session);

    PictureView* view() const { return m_view; }
    /// Adds the pane's commands to a menu of the window.
    void fillMenu(QMenu* menu) const;

private:
    void addCommands();
    void redraw();
    void display(const Drawing& drawing);
    void showWaiting();
    void markCurrent();
    Destination destinationOf(Part part) const;
    void choose(Part part, bool firmly);
    void toggleUnfolded(Part part);
    void hidePart(Part part);
    void showMenu(Part part, QPoint globalPosition);
    void exportPicture();

    Session& m_session;
    SceneBar* m_bar;
    PictureView* m_view;
    QLabel* m_note;
    Legend* m_legend;
    QAction* m_foldAll = nullptr;
    QAction* m_export = nullptr;
    DrawingRequest m_request;
    PictureView::Likeness m_likeness {}; ///< Of the picture that is being made to the one on show.
    bool m_isWaiting = true;
    LatestQuery m_query;
};

} // namespace ontoscope::views
