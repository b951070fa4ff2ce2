#pragma once

#include "engine/workspace/Snapshot.h"
#include "views/session/Tasks.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolBar;

namespace ontoscope::views {

class Session;
class SourceView;
struct Identifier;

/// Shows the session's location, with a bar to find text and a way into the user's editor.
class SourcePane : public QWidget {
    Q_OBJECT

public:
    explicit SourcePane(Session& session);

    QAction* findAction() const { return m_find; }
    QAction* editAction() const { return m_edit; }
    /// Checked while the pane should take most of the window.
    QAction* widenAction() const { return m_widen; }

signals:
    /// No editor command is set.
    void editorWanted();

private:
    void buildFindBar();
    void showLocation();
    void renew();
    void markActive();
    void colour();
    void annotateFile();
    void showFindings();
    void follow(const Identifier& identifier, QPoint globalPosition);
    void find(bool forward, bool mayStay);
    void openInEditor();

    Session& m_session;
    SourceView* m_view;
    QLabel* m_path;
    QToolBar* m_findBar;
    QLineEdit* m_findText;
    QLabel* m_findResult;
    QAction* m_find;
    QAction* m_edit;
    QAction* m_widen;
    FileId m_file {}; ///< Of the text in the view.
    LatestQuery m_text;
    LatestQuery m_colouring;
    LatestQuery m_annotations;
};

} // namespace ontoscope::views
