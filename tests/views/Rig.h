#pragma once

#include "app/explorer/MainWindow.h"
#include "tests/support/TemporaryProject.h"
#include "views/graph/PictureView.h"
#include "views/rows/RowView.h"
#include "views/session/Session.h"
#include "views/source/SourceView.h"

namespace ontoscope::test {

/// A small shop in Python, with a test, a syntax error and a binary file.
void writeShop(const TemporaryProject& project);
/// Removes the settings and the bookmarks that earlier tests left.
void forgetUserData();

/// The real window, driven by input events. Each action returns once the window has settled, and throws if what it
/// looks for is not there. Every model is under QAbstractItemModelTester.
class Rig {
public:
    /// Without a path, the window stays empty.
    explicit Rig(const QString& path = {}, views::SessionOptions options = {});

    void settle();
    void drop(const QString& path);
    /// To the widget that has the focus, by way of the window's shortcuts.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void click(QWidget* widget, QPoint point, Qt::MouseButton button = Qt::LeftButton);
    /// Ctrl+K, the text, Enter.
    void search(const QString& text);

    /// By its accessible name or its object name.
    template<typename Widget>
    Widget* find(const QString& name) const
    {
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            auto* typed = dynamic_cast<Widget*>(widget);
            if (typed != nullptr && (widget->accessibleName() == name || widget->objectName() == name))
                return typed;
        }
        throw std::runtime_error("no widget is named " + name.toStdString());
    }

    views::PictureView* graph() const { return find<views::PictureView>("Graph"); }
    views::SourceView* source() const { return find<views::SourceView>("Source"); }
    QString label(const QString& name) const;
    QString active() const;
    QString caretLine() const;

    /// The rows in sight or below it, with two spaces for each level; a snippet shows its code.
    QStringList rows(const QString& view) const;
    void clickRow(const QString& view, const QString& text);
    /// The texts of the graph's headers, pills and badges.
    QStringList spots() const;
    views::Part spot(const QString& text) const;
    void clickPart(views::Part part);
    /// The middle of the first such word on a line of the source pane, counted from one.
    QPoint word(int line, const QString& text) const;

    views::Session session;
    MainWindow window { session };
};

} // namespace ontoscope::test
