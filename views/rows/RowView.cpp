#include "views/rows/RowView.h"

#include "views/rows/RowDelegate.h"
#include "views/session/Session.h"
#include "views/style/Widgets.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace ontoscope::views {

RowView::RowView(Session& session, const QString& accessibleName)
    : m_session(session)
{
    setAccessibleName(accessibleName);
    setModel(&m_model);
    setItemDelegate(new RowDelegate(this));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setIndentation(12);
    setExpandsOnDoubleClick(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) { choose(index, false); });
    connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) { choose(index, true); });
    connect(this, &QTreeView::expanded, this,
        [this](const QModelIndex& index) { m_isOpen[m_model.row(index).key] = true; });
    connect(this, &QTreeView::collapsed, this,
        [this](const QModelIndex& index) { m_isOpen[m_model.row(index).key] = false; });
    auto* copy = new QAction(tr("&Copy"), this);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    connect(copy, &QAction::triggered, this, [this] {
        if (currentIndex().isValid())
            QGuiApplication::clipboard()->setText(textOf(currentIndex(), {}));
    });
    addAction(copy);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    // Rows hold ids, which mean nothing in another project.
    connect(&session, &Session::opened, this, [this] { setRows({}); });
}

void RowView::setRows(Rows rows, bool keepsPlace)
{
    const RowModel::Way current = m_model.wayTo(keepsPlace ? currentIndex() : QModelIndex());
    const bool isScrolled = keepsPlace && verticalScrollBar()->value() > 0;
    const RowModel::Way top = m_model.wayTo(isScrolled ? indexAt({ 0, 0 }) : QModelIndex());
    if (!keepsPlace)
        m_isOpen.clear();
    setRootIsDecorated(std::ranges::any_of(rows, [](const Row& row) { return row.children != nullptr; }));
    m_model.setRows(std::move(rows));
    reopen({});
    if (!current.empty())
        setCurrentIndex(m_model.follow(current));
    executeDelayedItemsLayout();
    if (isScrolled)
        scrollTo(m_model.follow(top), PositionAtTop);
    else
        scrollToTop();
}

/// The row and all that is open or listed under it, indented.
QString RowView::textOf(const QModelIndex& index, const QString& indent)
{
    QString text = indent + index.data(Qt::AccessibleTextRole).toString() + '\n';
    if (!isExpanded(index) && !m_model.row(index).isHeading)
        return text;
    m_model.fetchMore(index);
    for (int number = 0; number < m_model.rowCount(index); ++number)
        text += textOf(m_model.index(number, 0, index), indent + "  ");
    return text;
}

void RowView::reopen(const QModelIndex& parent)
{
    for (int number = 0; number < m_model.rowCount(parent); ++number) {
        const QModelIndex index = m_model.index(number, 0, parent);
        const Row& row = m_model.row(index);
        if (m_model.hasChildren(index) && m_isOpen.value(row.key, row.startsOpen)) {
            m_model.fetchMore(index);
            // Only the user's choices are remembered.
            const bool isChosen = m_isOpen.contains(row.key);
            expand(index);
            if (!isChosen)
                m_isOpen.remove(row.key);
            reopen(index);
        }
    }
}

void RowView::setEmptyText(const QString& text)
{
    m_emptyText = text;
    setAccessibleDescription(text);
    viewport()->update();
}

void RowView::reveal(const QStringList& keys)
{
    const QModelIndex index = m_model.find(keys);
    if (index == currentIndex())
        return;
    const bool isInSight = viewport()->rect().intersects(visualRect(index));
    setCurrentIndex(index);
    scrollTo(index, isInSight ? EnsureVisible : PositionAtCenter);
}

void RowView::stepToLocation(bool forward)
{
    QModelIndex parent = currentIndex().parent();
    int number = currentIndex().isValid() ? currentIndex().row() : -1;
    if (m_model.hasChildren(currentIndex()) && currentIndex().isValid()) {
        parent = currentIndex();
        number = -1;
    }
    number += forward ? 1 : -1;
    m_model.fetchMore(parent);
    const int groups = m_model.rowCount();
    if (groups == 0)
        return;
    if (!parent.isValid() || !m_model.hasIndex(number, 0, parent)) {
        const int from = (parent.isValid() ? parent : currentIndex()).row();
        const int group = forward ? from + 1 : std::max(from, 0) - 1;
        parent = m_model.index((group + groups) % groups, 0);
        m_model.fetchMore(parent);
        number = forward ? 0 : m_model.rowCount(parent) - 1;
    }
    const QModelIndex next = m_model.hasChildren(parent) ? m_model.index(number, 0, parent) : parent;
    setCurrentIndex(next);
    scrollTo(next);
    m_session.showLocation(m_model.row(next).destination.location);
}

void RowView::choose(const QModelIndex& index, bool isFirm)
{
    const Destination destination = m_model.row(index).destination;
    const bool leadsOn = destination.symbol || destination.folder;
    if (m_model.hasChildren(index) && (!leadsOn || destination.folder || isFirm))
        setExpanded(index, (leadsOn && !isFirm) || !isExpanded(index));
    if (destination.location.file != FileId::None && !isFirm)
        m_session.showLocation(destination.location);
    else
        m_session.go(destination);
}

void RowView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTreeView::currentChanged(current, previous);
    if (m_followsCurrent)
        m_session.showLocation(m_model.row(current).destination.location);
}

void RowView::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        choose(currentIndex(), true);
        return;
    }
    const QScopedValueRollback follows(m_followsCurrent, true);
    QTreeView::keyPressEvent(event);
}

void RowView::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (m_model.rowCount() == 0)
        paintEmptyState(viewport(), m_emptyText);
}

} // namespace ontoscope::views
