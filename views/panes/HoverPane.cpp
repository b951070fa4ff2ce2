#include "views/panes/HoverPane.h"

#include "engine/libraries/Dependencies.h"
#include "engine/queries/Hover.h"
#include "views/graph/Wording.h"
#include "views/session/Servers.h"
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
    std::map<QString, Symbol> types; ///< The types that the signature names.
    QString documentation;
    QString source = HoverPane::tr("from %1").arg("Ontoscope");
    QString serverAnswer; ///< Markdown, which stands for the signature and the documentation.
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
        if (resolution.certainty != Certainty::Candidates && !resolution.targets.empty()
            && hasSource(*snapshot, resolution.targets.front())
            && snapshot->decl(resolution.targets.front()).isEntity())
            text.types.emplace(toQt(facts.nameOf(id).text), resolution.targets.front());
    }

    const graph::EntityId id = graph && graph->isComplete() ? graph->find(symbol) : graph::EntityId::None;
    if (!hasSource(*snapshot, symbol)) {
        text.facts = HoverPane::tr("external");
    } else if (isLibraryFile(symbol.file)) {
        text.facts = toQt(libraryTitle(*snapshot, symbol.file));
    } else if (id != graph::EntityId::None) {
        text.facts = HoverPane::tr("uses: %1").arg(Wording::siteCounts(*graph, graph->incoming(id)));
        if ((*graph)[id].holdsMembers())
            text.facts += " · " + HoverPane::tr("%Ln member(s)", nullptr, static_cast<int>(graph->children(id).size()));
    }
    return text;
}

HoverText unknownName(const Snapshot& snapshot, Location name)
{
    return { .name = toQt(snapshot.file(name.file).text.text(name.range)),
        .facts = HoverPane::tr("no declaration in this project is known to be meant") };
}

/// Nothing where no server is expected to speak.
QString silenceOf(const Provided<std::string>& answer)
{
    const Degradation reason = answer.degraded ? answer.degraded->reason : Degradation::NoSignal;
    if (reason == Degradation::Timeout)
        return HoverPane::tr("%1 did not answer in time").arg(toQt(answer.server));
    return reason == Degradation::SessionUnavailable ? HoverPane::tr("%1 is not running").arg(toQt(answer.server))
                                                     : QString();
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
    const auto describeActive = [this] { describe({}, {}); };
    connect(&session, &Session::pointedAt, this, &HoverPane::describe);
    connect(&session, &Session::placeChanged, this, describeActive);
    connect(&session, &Session::graphChanged, this, describeActive);
    connect(&session.servers(), &Servers::restarted, this, describeActive);
    connect(&Theme::instance(), &Theme::changed, this, describeActive);
}

void HoverPane::describe(Symbol pointedAt, Location name)
{
    const bool isOnName = name.file != FileId::None;
    const Symbol symbol = pointedAt || isOnName ? pointedAt : m_session.place().active;
    if (!symbol && !isOnName) {
        m_query.cancel();
        clear();
        return;
    }
    const SnapshotPtr& snapshot = m_session.snapshot();
    if (!isOnName && symbol.id != DeclId::File && hasSource(*snapshot, symbol))
        name = locationOf(*snapshot, symbol);
    m_query.run(
        [snapshot, graph = m_session.graph(), symbol, name](const std::stop_token&) {
            return symbol ? hoverText(snapshot, graph, symbol) : unknownName(*snapshot, name);
        },
        [this, name](const HoverText& text) {
            display(text);
            askServer(text, name);
        });
}

void HoverPane::askServer(const HoverText& builtIn, Location name)
{
    if (!m_session.servers().provider() || name.file == FileId::None)
        return;
    const SourceFile& file = m_session.snapshot()->file(name.file);
    m_query.run(
        [provider = m_session.servers().provider(), path = file.path, at = file.text.positionAt(name.range.start)](
            const std::stop_token& stop) { return provider->hover(path, at, { .stop = stop }); },
        [this, builtIn](const Provided<std::string>& answer) {
            HoverText text = builtIn;
            text.serverAnswer = toQt(answer.value.value_or("")).trimmed();
            if (!text.serverAnswer.isEmpty())
                text.source = tr("from %1").arg(toQt(answer.server));
            else if (const QString silence = silenceOf(answer); !silence.isEmpty())
                text.source += "; " + silence;
            if (text.source != builtIn.source)
                display(text);
        });
}

void HoverPane::display(const HoverText& text)
{
    const int scrolled = std::exchange(m_shownName, text.name) == text.name ? verticalScrollBar()->value() : 0;
    clear();
    m_linked.clear();
    QTextCursor cursor(document());
    cursor.insertText(text.kind.isEmpty() ? text.kind : text.kind + "  ", coloured(theme().strong(text.tone)));
    cursor.insertText(text.name, coloured(theme().text(), true));
    cursor.insertText(
        "   " + (text.facts.isEmpty() ? text.source : text.facts + " · " + text.source), coloured(theme().faintText()));

    QTextBlockFormat spaced;
    spaced.setTopMargin(5);
    const int start = cursor.position();
    const bool isBuiltIn = text.serverAnswer.isEmpty();
    if (isBuiltIn && !text.signature.isEmpty()) {
        QTextCharFormat code = coloured(theme().text());
        code.setFont(theme().codeFont());
        cursor.insertBlock(spaced);
        cursor.insertText(QString(text.signature).replace('\n', QChar::LineSeparator), code);
    }
    const int signatureEnd = cursor.position();
    if (const QString& markdown = isBuiltIn ? text.documentation : text.serverAnswer; !markdown.isEmpty()) {
        cursor.insertBlock(spaced, {});
        insertDocumentation(cursor, markdown);
    }
    linkTypes(text, start, isBuiltIn ? signatureEnd : document()->characterCount());
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
}

void HoverPane::linkTypes(const HoverText& text, int start, int end)
{
    for (const auto& [name, symbol] : text.types) {
        QTextCharFormat link;
        link.setAnchor(true);
        link.setAnchorHref("#" + QString::number(m_linked.size()));
        link.setForeground(theme().strong(Tone::Accent));
        link.setFontUnderline(true);
        m_linked.push_back(symbol);
        const QRegularExpression word(
            "(?<!\\w)" + QRegularExpression::escape(name) + "(?!\\w)", QRegularExpression::UseUnicodePropertiesOption);
        for (QTextCursor found = document()->find(word, start, QTextDocument::FindCaseSensitively);
            found.hasSelection() && found.position() <= end;
            found = document()->find(word, found, QTextDocument::FindCaseSensitively))
            found.mergeCharFormat(link);
    }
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
