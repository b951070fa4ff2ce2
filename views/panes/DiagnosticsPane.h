#pragma once

#include "views/session/Finding.h"
#include "views/session/ProjectFindings.h"
#include "views/session/Tasks.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace ontoscope::views {

class RowView;
class Session;

/// The project's findings: those of syntax once it is read, all once it is resolved, and those of language servers as
/// they arrive.
class DiagnosticsPane : public QWidget {
    Q_OBJECT

public:
    explicit DiagnosticsPane(Session& session);

signals:
    void counted(int errors, int warnings);

private:
    void collect(bool resolvesNames);
    void merge();
    void rebuild(bool keepsPlace);

    Session& m_session;
    RowView* m_view;
    QLineEdit* m_filter;
    QComboBox* m_grouping;
    QComboBox* m_order;
    std::shared_ptr<const ProjectFindings> m_builtIn; ///< Null until those of this snapshot have come.
    std::shared_ptr<const ProjectFindings> m_lastFull = std::make_shared<const ProjectFindings>();
    std::shared_ptr<const std::vector<Finding>> m_findings;
    LatestQuery m_collection;
    LatestQuery m_merging;
    LatestQuery m_arrangement;
};

} // namespace ontoscope::views
