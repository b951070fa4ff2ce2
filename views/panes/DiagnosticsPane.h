#pragma once

#include "engine/diagnostics/Diagnostics.h"
#include "views/session/Tasks.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace ontoscope::views {

class RowView;
class Session;

/// The project's findings: those of syntax once it is read, and all once it is resolved.
class DiagnosticsPane : public QWidget {
    Q_OBJECT

public:
    explicit DiagnosticsPane(Session& session);

signals:
    void counted(int errors, int warnings);

private:
    void collect(bool resolvesNames);
    void rebuild(bool keepsPlace);

    Session& m_session;
    RowView* m_view;
    QLineEdit* m_filter;
    QComboBox* m_grouping;
    QComboBox* m_order;
    std::shared_ptr<const std::vector<Diagnostic>> m_diagnostics;
    LatestQuery m_collection;
    LatestQuery m_arrangement;
};

} // namespace ontoscope::views
