#include "views/panes/HoverPane.h"

#include "engine/queries/Hover.h"
#include "views/graph/Wording.h"
#include "views/session/Session.h"
#include "views/style/Widgets.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>

namespace ontoscope::views {

struct HoverText {
    QString kind;
    Tone tone {};
    QString name;
    QString facts;
    QString signature;
    std::map<QString, Symbol> types; ///< The project's types that the signature names.
    QString documentation;
};

namespace {

HoverText hoverText(const SnapshotPtr& snapshot, const graph::GraphPtr& graph, Symbol symbol)
{
    Resolver resolver(snapshot);
    const Hover hover = hoverOf(resolver, symbol);
    const Decl& decl = snapshot->decl(symbol);
    HoverText text { .kind = Wording::kind(*snapshot, symbol),
        .tone = toneOf(decl.kind),
        .name = toQt(hover.name),
        .signature = toQt(hover.signature),
        .documentation = toQt(hover.documentation) };

    const FileFacts& facts = snapshot->file(symbol.file).facts;
    for (const ExprId id : facts.exprs()) {
        if (!facts[id].isUse() || !decl.signature.contains(facts[id].offset))
            continue;
        const Resolution resolution = resolver.resolve({ symbol.file, id });
        if (resolution.certainty == Certainty::Exact && !resolution.targets.empty()
            && snapshot->decl(resolution.targets.front()).isEntity())
            text.types.emplace(toQt(facts.nameOf(id).text), resolution.targets.front());
    }

    const graph::EntityId id = graph && graph->isComplete() ? graph->find(symbol) : graph::EntityId::None;
    if (!hasSource(*snapshot, symbol)) {
        text.facts = HoverPane::tr("external");
    } else if (id != graph::EntityId::None) {
        text.facts = HoverPane::tr("uses: %1").arg(Wording::siteCounts(*graph, graph->incoming(id)));
        if ((*graph)[id].holdsMembers())
            text.facts += " · " + HoverPane::tr("%Ln member(s)", nullptr, static_cast<int>(graph->children(id).size()));
    }
    return text;
}

QTextCharFormat coloured(const QColor& color, bool isBold = false)
{
    QTextCharFormat format;
    format.setForeground(color);
    format.setFontWeight(isBold ? QFont::Bold : QFont::Normal);
    return format;
}

} // namespace

HoverPane::HoverPane(Session& session)
    : m_session(session)
    , m_query(session.tasks())
{
    setAccessibleName(tr("Hover"));
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setPlaceholderText(tr("Point at a name or a box to see its signature and documentation."));
    document()->setDocumentMargin(8);

    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        if (const std::size_t index = url.fragment().toUInt(); index < m_linked.size())
            m_session.go({ .symbol = m_linked[index] });
    });
    const auto describeActive = [this] { describe({}); };
    connect(&session, &Session::pointedAt, this, &HoverPane::describe);
    connect(&session, &Session::placeChanged, this, describeActive);
    connect(&session, &Session::graphChanged, this, describeActive);
    connect(&Theme::instance(), &Theme::changed, this, describeActive);
}

void HoverPane::describe(Symbol pointedAt)
{
    const Symbol symbol = pointedAt ? pointedAt : m_session.place().active;
    if (!symbol) {
        m_query.cancel();
        clear();
        return;
    }
    m_query.run([snapshot = m_session.snapshot(), graph = m_session.graph(), symbol](
                    const std::stop_token&) { return hoverText(snapshot, graph, symbol); },
        [this](const HoverText& text) { display(text); });
}

void HoverPane::display(const HoverText& text)
{
    const int scrolled = std::exchange(m_shownName, text.name) == text.name ? verticalScrollBar()->value() : 0;
    clear();
    m_linked.clear();
    QTextCursor cursor(document());
    cursor.insertText(text.kind + "  ", coloured(theme().strong(text.tone)));
    cursor.insertText(text.name, coloured(theme().text(), true));
    cursor.insertText("   " + text.facts, coloured(theme().faintText()));

    QTextBlockFormat spaced;
    spaced.setTopMargin(5);
    QTextCharFormat code = coloured(theme().text());
    code.setFont(theme().codeFont());
    if (!text.signature.isEmpty())
        cursor.insertBlock(spaced);
    static const QRegularExpression token("\\w+|\\W+", QRegularExpression::UseUnicodePropertiesOption);
    for (const QRegularExpressionMatch& match : token.globalMatch(text.signature)) {
        QTextCharFormat format = code;
        if (const auto type = text.types.find(match.captured()); type != text.types.end()) {
            format.setAnchor(true);
            format.setAnchorHref("#" + QString::number(m_linked.size()));
            format.setForeground(theme().strong(Tone::Accent));
            format.setFontUnderline(true);
            m_linked.push_back(type->second);
        }
        cursor.insertText(match.captured().replace('\n', QChar::LineSeparator), format);
    }
    if (!text.documentation.isEmpty()) {
        cursor.insertBlock(spaced, {});
        insertDocumentation(cursor, text.documentation);
    }
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
}

/// Links become their text, and images their address.
void HoverPane::insertDocumentation(QTextCursor& cursor, const QString& markdown)
{
    const int start = cursor.position();
    cursor.beginEditBlock();
    cursor.insertMarkdown(markdown, { QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML });
    std::vector<std::tuple<int, int, QString>> replacements;
    for (QTextBlock block = document()->findBlock(start); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QTextFragment fragment = part.fragment();
            const QTextCharFormat format = fragment.charFormat();
            if (format.isImageFormat() || format.isAnchor()) {
                replacements.emplace_back(fragment.position(), fragment.length(),
                    format.isImageFormat() ? format.toImageFormat().name() : fragment.text());
            }
        }
    }
    std::ranges::reverse(replacements);
    for (const auto& [position, length, plain] : replacements) {
        cursor.setPosition(position);
        cursor.setPosition(position + length, QTextCursor::KeepAnchor);
        cursor.insertText(plain, {});
    }
    cursor.endEditBlock();
}

} // namespace ontoscope::views
