#pragma once

#include "views/session/Session.h"

#include <QLabel>

namespace ontoscope {

/// The way from the project's top to the active entity. Each step is a link.
class Breadcrumbs : public QLabel {
    Q_OBJECT

public:
    explicit Breadcrumbs(views::Session& session);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void collect();
    void display();

    views::Session& m_session;
    std::vector<std::pair<QString, views::Destination>> m_steps;
};

} // namespace ontoscope
