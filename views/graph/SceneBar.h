#pragma once

#include "views/session/Place.h"

#include <QToolBar>

class QActionGroup;
class QLineEdit;
class QMenu;
class QSpinBox;

namespace ontoscope::views {

class SearchBox;
class Session;

/// Chooses what the graph shows of the active entity, and holds the settings of the current scene and the filters.
class SceneBar : public QToolBar {
    Q_OBJECT

public:
    explicit SceneBar(Session& session);

    /// Neighbours, each trail, paths, and the steps of depth.
    QList<QAction*> sceneActions() const;
    QMenu* filterMenu() const { return m_filters; }

signals:
    void finishedTyping();

private:
    void addScenes();
    void addSettings();
    void addFilters();
    void fillHiddenMenu(QMenu* menu);
    void showScene();

    Session& m_session;
    QActionGroup* m_scenes;
    QSpinBox* m_depth;
    QList<QAction*> m_steps;
    SearchBox* m_goal;
    QActionGroup* m_scopes;
    QLineEdit* m_revision;
    QMenu* m_filters;
    /// The bar's items, each with the test of whether a scene needs it.
    std::vector<std::pair<QAction*, std::function<bool(const Scene&)>>> m_conditional;
};

} // namespace ontoscope::views
