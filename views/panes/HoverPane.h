#pragma once

#include "engine/queries/Symbols.h"
#include "views/session/Tasks.h"

#include <QTextBrowser>

namespace ontoscope::views {

class Session;
struct HoverText;

/// Describes what the pointer or the caret is on, else the active entity: at once from the engine, and then in the
/// words of a language server if one answers. It never fetches or opens anything.
class HoverPane : public QTextBrowser {
    Q_OBJECT

public:
    explicit HoverPane(Session& session);

    QVariant loadResource(int, const QUrl&) override { return QByteArray(); }

private:
    void describe(Symbol pointedAt, Location name);
    void askServer(const HoverText& builtIn, Location name);
    void linkTypes(const HoverText& text, int start, int end);
    void display(const HoverText& text);
    void insertDocumentation(QTextCursor& cursor, const QString& markdown);

    Session& m_session;
    std::vector<Symbol> m_linked; ///< An anchor's address is an index into this.
    QString m_shownName;
    LatestQuery m_query;
};

} // namespace ontoscope::views
