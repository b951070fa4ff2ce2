#pragma once

#include <QToolBar>
#include <QToolButton>

class QLabel;

namespace ontoscope {

namespace views {
class Session;
} // namespace views

/// Asks whether the project's language servers may run. It shows while that question is open.
class TrustBar : public QToolBar {
    Q_OBJECT

public:
    explicit TrustBar(views::Session& session);

private:
    void ask();

    views::Session& m_session;
    QLabel* m_question;
};

/// Says who answers for each language. Its menu has the details, and changes the user's mind.
class ServerButton : public QToolButton {
    Q_OBJECT

public:
    explicit ServerButton(views::Session& session);

private:
    void showStatuses();
    void fillMenu();

    views::Session& m_session;
};

} // namespace ontoscope
