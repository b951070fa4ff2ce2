#pragma once

#include <QWidget>

namespace ontoscope {

/// What an empty window shows: an invitation to drop a folder, and the recent projects.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(QAction* openFolder);

    /// While something that can be dropped is over the window.
    void setDropHighlight(bool isOn);

signals:
    void projectChosen(const QString& path);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_isDropTarget = false;
};

} // namespace ontoscope
