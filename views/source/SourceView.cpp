#include "views/source/SourceView.h"

#include "views/style/Widgets.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace ontoscope::views {

namespace {

constexpr int gutterPadding = 8;

Tone toneOf(Severity severity)
{
    if (severity == Severity::Error)
        return Tone::Danger;
    return severity == Severity::Warning ? Tone::Warning : Tone::Neutral;
}

QTextCharFormat filled(const QColor& color)
{
    QTextCharFormat format;
    format.setBackground(color);
    return format;
}

QTextCharFormat underlined(QTextCharFormat::UnderlineStyle style, const QColor& color)
{
    QTextCharFormat format;
    format.setUnderlineStyle(style);
    format.setUnderlineColor(color);
    return format;
}

} // namespace

SourceView::SourceView()
    : m_gutter(new QWidget(this))
{
    setAccessibleName(tr("Source"));
    setFrameShape(NoFrame);
    setReadOnly(true);
    setAcceptDrops(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    viewport()->setMouseTracking(true);
    m_gutter->installEventFilter(this);
    setSource(nullptr, nullptr);

    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &SourceView::decorate);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &SourceView::followCaret);
    connect(&Theme::instance(), &Theme::changed, this, &SourceView::applyFont);
}

SourceView::~SourceView()
{
    setSource(nullptr, nullptr);
}

void SourceView::setSource(SourceFilePtr file, std::shared_ptr<QTextDocument> document)
{
    m_file = nullptr;
    m_pointed = nullptr;
    m_local = {};
    m_annotations = {};
    m_findings.clear();
    m_colouring.clear();
    setExtraSelections({});
    if (document)
        document->setDocumentLayout(new QPlainTextDocumentLayout(document.get()));
    setDocument(document.get());
    m_document = std::move(document);
    m_file = std::move(file);
    applyFont();
}

void SourceView::renewSource(
    SourceFilePtr file, std::shared_ptr<QTextDocument> document, std::span<const graph::Hunk> hunks)
{
    const auto moved = [&](int position) {
        const QTextBlock block = this->document()->findBlock(position);
        return file->text.offsetAt(
            { graph::lineAfter(hunks, block.blockNumber()), static_cast<std::uint32_t>(position - block.position()) });
    };
    const Range selection { moved(textCursor().anchor()), moved(textCursor().position()) };
    const std::uint32_t top = graph::lineAfter(hunks, verticalScrollBar()->value());
    const int left = horizontalScrollBar()->value();
    setSource(std::move(file), std::move(document));
    setTextCursor(cursorAt(selection));
    verticalScrollBar()->setValue(static_cast<int>(top));
    // The new document is as wide as the lines that have been laid out, and none has been yet.
    for (QTextBlock block = firstVisibleBlock();
        block.isValid() && blockBoundingGeometry(block).translated(contentOffset()).top() < height();)
        block = block.next();
    horizontalScrollBar()->setValue(left);
}

void SourceView::applyFont()
{
    const QFont font = theme().codeFont();
    setFont(font);
    document()->setDefaultFont(font);
    QTextOption option = document()->defaultTextOption();
    option.setTabStopDistance(QFontMetricsF(font).horizontalAdvance("    "));
    document()->setDefaultTextOption(option);
    placeGutter();
    decorate();
}

void SourceView::setColouring(Colouring colouring)
{
    m_colouring = std::move(colouring);
    ++m_colouringVersion;
    decorate();
}

void SourceView::setAnnotations(Annotations annotations)
{
    m_pointed = nullptr;
    m_annotations = std::move(annotations);
    decorate();
}

void SourceView::setFindings(std::vector<Finding> findings)
{
    m_findings = std::move(findings);
    decorate();
}

void SourceView::setActive(Symbol symbol, Range extent)
{
    m_active = symbol;
    m_extent = extent;
    decorate();
}

void SourceView::setChangedLines(std::vector<std::uint32_t> lines)
{
    m_changedLines = std::move(lines);
    decorate();
}

void SourceView::setSearchText(const QString& text)
{
    m_searchText = text;
    decorate();
}

QTextCursor SourceView::cursorAt(Range range) const
{
    const auto positionOf = [this](std::uint32_t offset) {
        const Position position = m_file->text.positionAt(std::min(offset, m_file->text.size()));
        const QTextBlock block = document()->findBlockByNumber(static_cast<int>(position.line));
        return block.position() + std::min(static_cast<int>(position.column), block.length() - 1);
    };
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(range.start));
    cursor.setPosition(positionOf(range.end), QTextCursor::KeepAnchor);
    return cursor;
}

void SourceView::showRange(Range range, bool isNewFile)
{
    const QTextCursor cursor = cursorAt({ range.start, range.start });
    const int first = verticalScrollBar()->value();
    const int lines = viewport()->height() / QFontMetrics(theme().codeFont()).lineSpacing();
    const bool isInSight = !isNewFile && cursor.blockNumber() >= first && cursor.blockNumber() < first + lines - 1;
    setTextCursor(cursor);
    verticalScrollBar()->setValue(isInSight ? first : cursor.blockNumber() - lines / 4);
    horizontalScrollBar()->setValue(0);
    const int overhang = cursorRect(cursorAt(range)).right() + 40 - viewport()->width();
    horizontalScrollBar()->setValue(std::max(0, overhang));
    decorate();
}

std::uint32_t SourceView::offsetOf(const QTextCursor& cursor) const
{
    return m_file->text.offsetAt(
        { static_cast<std::uint32_t>(cursor.blockNumber()), static_cast<std::uint32_t>(cursor.positionInBlock()) });
}

std::optional<std::uint32_t> SourceView::offsetUnder(QPoint point) const
{
    if (!m_file)
        return std::nullopt;
    // The nearest place for a caret may be far away: past the end of the line, or below the last one.
    const QTextCursor cursor = cursorForPosition(point);
    const int slack = QFontMetrics(theme().codeFont()).averageCharWidth() / 2 + 1;
    return cursorRect(cursor).adjusted(-slack, 0, slack, 0).contains(point) ? std::optional(offsetOf(cursor))
                                                                            : std::nullopt;
}

const Identifier* SourceView::identifierUnder(QPoint point) const
{
    const auto offset = offsetUnder(point);
    return offset ? m_annotations.identifierAt(*offset) : nullptr;
}

QString SourceView::toolTipAt(QPoint point) const
{
    QStringList lines;
    const auto offset = offsetUnder(point);
    for (const Finding& diagnostic : m_findings) {
        if (offset && diagnostic.location.range.touches(*offset))
            lines.append(diagnostic.message + " (" + diagnostic.source + ")");
    }
    if (const Identifier* identifier = identifierUnder(point);
        identifier && identifier->certainty == Certainty::Candidates)
        lines.append(tr("The type here is not known; %n declaration(s) may be meant.", nullptr,
            static_cast<int>(identifier->targets.size())));
    return lines.join('\n');
}

void SourceView::setPointed(const Identifier* identifier)
{
    if (std::exchange(m_pointed, identifier) == identifier)
        return;
    viewport()->setCursor(identifier != nullptr && identifier->isLink ? Qt::PointingHandCursor : Qt::IBeamCursor);
    decorate();
    emit pointedAt(identifier != nullptr ? identifier->targets.front() : m_local,
        identifier != nullptr ? identifier->range : Range());
}

void SourceView::followCaret()
{
    if (!m_file)
        return;
    const Identifier* identifier = m_annotations.identifierAt(offsetOf(textCursor()));
    m_local = identifier != nullptr && !identifier->isLink ? identifier->targets.front() : Symbol();
    decorate();
}

bool SourceView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        setPointed(nullptr);
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this);
    return true;
}

void SourceView::mouseMoveEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseMoveEvent(event);
    setPointed(event->buttons() == Qt::NoButton ? identifierUnder(event->pos()) : m_pointed);
}

void SourceView::mouseReleaseEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    const Identifier* identifier = identifierUnder(event->pos());
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection() && identifier != nullptr
        && identifier->isLink)
        emit followed(Identifier(*identifier), event->globalPosition().toPoint());
}

void SourceView::keyPressEvent(QKeyEvent* event)
{
    const bool follows = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_F12;
    if (!follows)
        QPlainTextEdit::keyPressEvent(event);
    const Identifier* identifier = m_file ? m_annotations.identifierAt(offsetOf(textCursor())) : nullptr;
    if (follows && identifier != nullptr && identifier->isLink)
        emit followed(Identifier(*identifier), viewport()->mapToGlobal(cursorRect().bottomLeft()));
    else
        setPointed(identifier);
}

void SourceView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
    decorate();
}

void SourceView::paintEvent(QPaintEvent* event)
{
    if (m_file)
        QPlainTextEdit::paintEvent(event);
    else
        paintEmptyState(viewport(), tr("Choose an entity to read its source."));
}

bool SourceView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void SourceView::placeGutter()
{
    const QString widest = QString::number(std::max(blockCount(), 100));
    const int width = m_file ? QFontMetrics(theme().codeFont()).horizontalAdvance(widest) + 2 * gutterPadding : 0;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

void SourceView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), theme().background());
    if (!m_file)
        return;
    painter.setClipRect(0, 0, m_gutter->width(), viewport()->height());
    painter.setFont(theme().codeFont());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > height())
            break;
        const Range range = m_file->text.lineRange(block.blockNumber());
        if (!m_extent.isEmpty() && range.end >= m_extent.start && range.start < m_extent.end)
            painter.fillRect(
                QRectF(m_gutter->width() - 3, line.top(), 2, line.height()), theme().tint(Tone::Accent, 0.6F));
        if (std::ranges::binary_search(m_changedLines, static_cast<std::uint32_t>(block.blockNumber()))) {
            painter.setPen(theme().strong(Tone::Success));
            painter.drawText(QRectF(1, line.top(), gutterPadding, line.height()), Qt::TextDontClip, "±");
        }
        painter.setPen(block == textCursor().block() ? theme().text() : theme().tint(Tone::Neutral, 0.7F));
        painter.drawText(QRectF(0, line.top(), m_gutter->width() - gutterPadding, line.height()), Qt::AlignRight,
            QString::number(block.blockNumber() + 1));
    }
}

void SourceView::decorate()
{
    m_gutter->update();
    viewport()->update();
    if (!m_file)
        return;
    const auto first = static_cast<std::uint32_t>(verticalScrollBar()->value());
    const std::uint32_t last = first + viewport()->height() / QFontMetrics(theme().codeFont()).height() + 1;
    for (std::uint32_t line = first; line <= last && line < m_colouring.size(); ++line) {
        QTextBlock block = document()->findBlockByNumber(static_cast<int>(line));
        if (block.userState() == m_colouringVersion)
            continue;
        block.setUserState(m_colouringVersion);
        block.layout()->setFormats(m_colouring[line]);
        document()->markContentsDirty(block.position(), block.length());
    }
    setExtraSelections(selectionsIn({ m_file->text.lineRange(first).start, m_file->text.lineRange(last).end }));
}

QList<QTextEdit::ExtraSelection> SourceView::selectionsIn(Range visible) const
{
    QTextCharFormat caretLine = filled(theme().tint(Tone::Accent, 0.08F));
    caretLine.setProperty(QTextFormat::FullWidthSelection, true);
    QTextCursor caret = textCursor();
    caret.clearSelection();
    QList<QTextEdit::ExtraSelection> selections { { caret, caretLine } };

    QTextCharFormat changedLine = caretLine;
    changedLine.setBackground(theme().tint(Tone::Success, 0.16F));
    auto line = std::ranges::lower_bound(m_changedLines, m_file->text.lineAt(visible.start));
    for (; line != m_changedLines.end() && *line <= m_file->text.lineAt(visible.end); ++line) {
        const std::uint32_t start = m_file->text.lineRange(*line).start;
        selections.append({ cursorAt({ start, start }), changedLine });
    }

    const auto startOf = [](const Identifier& identifier) { return identifier.range.start; };
    auto identifier = std::ranges::lower_bound(m_annotations.identifiers, visible.start, {}, startOf);
    for (; identifier != m_annotations.identifiers.end() && identifier->range.start <= visible.end; ++identifier) {
        if (!identifier->targets.front())
            continue;
        if (identifier->targets.front() == m_local)
            selections.append({ cursorAt(identifier->range), filled(theme().tint(Tone::Data, 0.25F)) });
        else if (std::ranges::contains(identifier->targets, m_active))
            selections.append({ cursorAt(identifier->range), filled(theme().tint(Tone::Accent, 0.25F)) });
    }
    for (const Finding& diagnostic : m_findings) {
        const Range range = diagnostic.location.range;
        if (range.end < visible.start || range.start > visible.end)
            continue;
        QTextCursor cursor = cursorAt(range);
        if (range.isEmpty())
            cursor.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor);
        selections.append(
            { cursor, underlined(QTextCharFormat::WaveUnderline, theme().strong(toneOf(diagnostic.severity))) });
    }
    if (!m_searchText.isEmpty()) {
        const QTextCursor shown = cursorAt(visible);
        const QString text = shown.selectedText();
        for (qsizetype at = 0; (at = text.indexOf(m_searchText, at, Qt::CaseInsensitive)) >= 0;
            at += m_searchText.size()) {
            QTextCursor match(document());
            match.setPosition(shown.selectionStart() + static_cast<int>(at));
            match.setPosition(match.position() + static_cast<int>(m_searchText.size()), QTextCursor::KeepAnchor);
            selections.append({ match, filled(theme().tint(Tone::Function, 0.35F)) });
        }
    }
    if (m_pointed != nullptr && m_pointed->isLink) {
        const bool isExact = m_pointed->certainty == Certainty::Exact;
        selections.append({ cursorAt(m_pointed->range),
            underlined(isExact ? QTextCharFormat::SingleUnderline : QTextCharFormat::DashUnderline,
                theme().strong(Tone::Accent)) });
    }
    return selections;
}

} // namespace ontoscope::views
