#pragma once

#include "engine/graph/ProjectGraph.h"
#include "views/session/Tasks.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace ontoscope::views {

class RowView;
class Session;

/// The uses of the active entity or folder, or the sites behind an edge, grouped by file.
class ReferencesPane : public QWidget {
    Q_OBJECT

public:
    explicit ReferencesPane(Session& session);

private:
    void showActive();
    void rebuild();

    Session& m_session;
    RowView* m_view;
    QLabel* m_summary;
    QComboBox* m_kind;
    QAction* m_tests;
    QString m_evidenceTitle;
    std::optional<std::vector<graph::SiteId>> m_evidence;
    LatestQuery m_query;
};

} // namespace ontoscope::views
