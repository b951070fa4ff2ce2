#pragma once

#include "ontology/model/Ids.h"
#include "views/session/Tasks.h"

#include <QTextBrowser>

namespace ontoscope::views {

class Session;
struct HoverText;

/// Describes what the pointer or the caret is on, else the active entity. It never fetches or opens anything.
class HoverPane : public QTextBrowser {
    Q_OBJECT

public:
    explicit HoverPane(Session& session);

    QVariant loadResource(int, const QUrl&) override { return QByteArray(); }

private:
    void describe(Symbol pointedAt);
    void display(const HoverText& text);
    void insertDocumentation(QTextCursor& cursor, const QString& markdown);

    Session& m_session;
    std::vector<Symbol> m_linked; ///< An anchor's address is an index into this.
    QString m_shownName;
    LatestQuery m_query;
};

} // namespace ontoscope::views
