#pragma once

#include "views/session/Session.h"

#include <QElapsedTimer>
#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace ontoscope {

/// The progress of the index, with a way to cancel it; afterwards, the size of the project, and whether it is polled.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(views::Session& session);

private:
    void addPollingButton();
    void showProgress();
    void countEntities();

    views::Session& m_session;
    QLabel* m_text;
    QProgressBar* m_bar;
    QToolButton* m_cancel;
    QElapsedTimer m_clock;
    double m_seconds = 0;
    std::size_t m_entities = 0;
    views::LatestQuery m_count;
};

} // namespace ontoscope
