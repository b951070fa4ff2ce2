#pragma once

#include "views/session/Place.h"

#include <QWidget>

namespace ontoscope::views {

/// Explains the colours and lines of one kind of scene, in a row.
class Legend : public QWidget {
    Q_OBJECT

public:
    Legend();

    void setKind(Scene::Kind kind);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return { 0, sizeHint().height() }; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry;

    std::vector<Entry> entries() const;

    Scene::Kind m_kind {};
};

} // namespace ontoscope::views
