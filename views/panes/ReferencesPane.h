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
    struct Evidence {
        QString title;
        graph::GraphPtr graph;
        std::vector<graph::SiteId> sites;
    };

    void renewEvidence(const std::vector<graph::SiteId>& sites);
    void rebuild(bool keepsPlace);

    Session& m_session;
    RowView* m_view;
    QLabel* m_summary;
    QComboBox* m_kind;
    QAction* m_tests;
    std::optional<Evidence> m_evidence;
    bool m_keepsPlace = false; ///< Nothing but the files has changed since the rows were set.
    LatestQuery m_query;
};

} // namespace ontoscope::views
