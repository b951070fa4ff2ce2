#pragma once

#include "app/explorer/Launch.h"
#include "views/session/Tasks.h"

namespace ontoscope {

namespace views {
class Session;
} // namespace views

class MainWindow;

/// Carries out launches in one window: the first, those of later processes, and what is dropped on the Dock icon.
class Launcher : public QObject {
    Q_OBJECT

public:
    Launcher(views::Session& session, MainWindow& window);

    /// A project that is open already stays so, with its history. Returns what is wrong with the paths, or nothing.
    QString launch(const Launch& launch);
    /// Why the selection failed, once the session is idle.
    const QString& problem() const { return m_problem; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isOpen(const Launch& launch) const;
    void select();
    void showView();

    views::Session& m_session;
    MainWindow& m_window;
    Launch m_pending; ///< Its selection waits for the index.
    QString m_problem;
    views::LatestQuery m_query;
};

/// With the file of a place made absolute; a name comes back as it is.
QString absoluteSelection(const QString& select);

} // namespace ontoscope
