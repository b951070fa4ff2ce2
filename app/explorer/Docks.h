#pragma once

#include <QDockWidget>

class QMainWindow;

namespace ontoscope {

namespace views {
class Session;
class SourcePane;
} // namespace views

/// The panes around the graph, their arrangement, and which of them comes forward when.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, views::Session& session);

    const QList<QDockWidget*>& all() const { return m_all; }
    views::SourcePane* sourcePane() const { return m_sourcePane; }
    QAction* bookmarkAction() const { return m_bookmarkAction; }

    /// Shows the docks as the user left them, or else as resetLayout() does.
    void restoreLayout();
    void saveLayout() const;
    void resetLayout();
    void bringSourceForward();

private:
    QDockWidget* add(const char* name, const QString& title, QWidget* pane);
    void followPlace();
    void widenSource(bool isWide);
    void updateTitleBars();

    QMainWindow& m_window;
    views::Session& m_session;
    views::SourcePane* m_sourcePane;
    QAction* m_bookmarkAction = nullptr;
    int m_usualWidth = 0; ///< Of the source, while it is widened.
    QList<QDockWidget*> m_all;
    QDockWidget* m_entities;
    QDockWidget* m_source;
    QDockWidget* m_summary;
    QDockWidget* m_references;
    QDockWidget* m_changes;
    QDockWidget* m_hover;
    QDockWidget* m_diagnostics;
    QDockWidget* m_skipped;
    QDockWidget* m_bookmarks;
};

} // namespace ontoscope
