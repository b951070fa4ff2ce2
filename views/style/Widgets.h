#pragma once

#include "views/style/Glyph.h"

#include <QLabel>
#include <QLocale>

class QToolBar;

namespace ontoscope::views {

inline QString toQt(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline QString number(std::size_t value)
{
    return QLocale().toString(static_cast<qulonglong>(value));
}

/// Qt guesses whether a tooltip is HTML, so text from a project is escaped to stay text.
QString plainToolTip(const QString& text);
/// For menus, buttons and tabs, where `&` would mark a shortcut.
QString plainCaption(QString text);

/// One line of plain text that gives way when room is short, and then shows all of it in its tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(Qt::TextElideMode mode = Qt::ElideRight);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode m_mode;
};

/// Lays a widget out as a bar above its content, and returns the bar.
QToolBar* layOutPane(QWidget* pane, QWidget* content);
/// A tool button that Tab reaches, which those that a QToolBar makes are not. Returns the action that hides it.
QAction* addButton(QToolBar* bar, QAction* action);
/// Says what an empty view is waiting for, or what to do next.
void paintEmptyState(QWidget* viewport, const QString& text);

} // namespace ontoscope::views
