#pragma once

#include "engine/graph/GitDiff.h"
#include "views/session/Finding.h"
#include "views/source/SourceDocument.h"

#include <QPlainTextEdit>

namespace ontoscope::views {

/// Read-only source text with line numbers, squiggles and links. It decorates only the lines in sight, so the size of
/// a file costs nothing.
class SourceView : public QPlainTextEdit {
    Q_OBJECT

public:
    SourceView();
    ~SourceView() override;

    /// Null for both empties the view.
    void setSource(SourceFilePtr file, std::shared_ptr<QTextDocument> document);
    /// A later text of the same file: the scroll position and the selection follow their lines.
    void renewSource(SourceFilePtr file, std::shared_ptr<QTextDocument> document, std::span<const graph::Hunk> hunks);
    const SourceFilePtr& source() const { return m_file; }
    void setColouring(Colouring colouring);
    void setAnnotations(Annotations annotations);
    const Annotations& annotations() const { return m_annotations; }
    void setFindings(std::vector<Finding> findings);
    /// Marks the names that mean the symbol, and the lines of its declaration.
    void setActive(Symbol symbol, Range extent);
    /// Ascending.
    void setChangedLines(std::vector<std::uint32_t> lines);
    void setSearchText(const QString& text);
    /// Puts the caret on the range, and scrolls only if it is out of sight or the file is new.
    void showRange(Range range, bool isNewFile = false);
    QTextCursor cursorAt(Range range) const;

signals:
    void followed(const ontoscope::views::Identifier& identifier, QPoint globalPosition);
    /// The range is empty unless the pointer or the caret is on a name.
    void pointedAt(ontoscope::Symbol symbol, ontoscope::Range name);

protected:
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::uint32_t offsetOf(const QTextCursor& cursor) const;
    std::optional<std::uint32_t> offsetUnder(QPoint point) const;
    const Identifier* identifierUnder(QPoint point) const;
    QString toolTipAt(QPoint point) const;
    void setPointed(const Identifier* identifier);
    void followCaret();
    void applyFont();
    void placeGutter();
    void paintGutter();
    void decorate();
    QList<QTextEdit::ExtraSelection> selectionsIn(Range visible) const;

    QWidget* m_gutter;
    SourceFilePtr m_file;
    std::shared_ptr<QTextDocument> m_document;
    Colouring m_colouring;
    int m_colouringVersion = 0; ///< A block's user state says which one it has.
    Annotations m_annotations;
    std::vector<Finding> m_findings;
    const Identifier* m_pointed = nullptr;
    Symbol m_active;
    Symbol m_local; ///< At the caret.
    Range m_extent;
    std::vector<std::uint32_t> m_changedLines;
    QString m_searchText;
};

} // namespace ontoscope::views
