#pragma once

#include "views/search/SearchRows.h"
#include "views/session/Place.h"
#include "views/session/Tasks.h"

#include <QLineEdit>

namespace ontoscope::views {

class RowView;
class Session;

/// A field whose results follow each keystroke, in a list that lies over the window below it.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    SearchBox(Session& session, const QString& name, bool entitiesOnly = false);

    /// Takes the focus, and searches for the text.
    void start(const QString& query);

signals:
    void chosen(const ontoscope::views::Destination& destination);
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void search();
    void showResults();
    void hideResults();
    void choose();

    Session& m_session;
    bool m_entitiesOnly;
    RowView* m_results;
    bool m_isSearching = false;
    bool m_choosesWhenReady = false; ///< Enter came before the results of the last key.
    QString m_answered; ///< The query of the rows on show.
    TextSieve m_sieve;
    LatestQuery m_query;
};

} // namespace ontoscope::views
