#pragma once

#include "views/session/Tasks.h"

#include <QWidget>

class QLineEdit;

namespace ontoscope::views {

class RowView;
class Session;

/// The project's entities as a tree that follows the active one.
class EntityPane : public QWidget {
    Q_OBJECT

public:
    explicit EntityPane(Session& session);

private:
    void rebuild(bool keepsPlace);
    void follow();

    Session& m_session;
    RowView* m_view;
    QLineEdit* m_filter;
    QAction* m_byKind;
    bool m_wasComplete = false; ///< The rows are those of a finished index.
    LatestQuery m_query;
};

} // namespace ontoscope::views
