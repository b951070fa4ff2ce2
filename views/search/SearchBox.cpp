#include "views/search/SearchBox.h"

#include "views/rows/RowView.h"
#include "views/session/Session.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace ontoscope::views {

namespace {

constexpr int resultsWidth = 680;
constexpr int resultsHeight = 420;
constexpr int margin = 8;

} // namespace

SearchBox::SearchBox(Session& session, const QString& name, bool entitiesOnly)
    : m_session(session)
    , m_entitiesOnly(entitiesOnly)
    , m_results(new RowView(session, tr("Results of %1").arg(name)))
    , m_query(session.tasks())
{
    setAccessibleName(name);
    setPlaceholderText(name);
    setAcceptDrops(false);
    addAction(iconOf({ "search" }), LeadingPosition);
    m_results->setParent(this);
    m_results->setObjectName("searchResults");
    m_results->setFocusPolicy(Qt::NoFocus);
    m_results->setFocusProxy(this);
    m_results->setEmptyText(tr("Nothing matches. Try Owner.member, a path, or ?text to search the source."));
    m_results->hide();

    // The box, not the list, decides what choosing means.
    disconnect(m_results, &RowView::clicked, nullptr, nullptr);
    connect(m_results, &RowView::clicked, this, &SearchBox::choose);
    connect(this, &QLineEdit::textEdited, this, &SearchBox::search);
    connect(&session, &Session::snapshotChanged, this, [this] {
        if (m_results->isVisible() || m_isSearching)
            search();
    });
}

void SearchBox::start(const QString& query)
{
    setText(query);
    setFocus();
    selectAll();
    search();
}

void SearchBox::search()
{
    if (text().trimmed().isEmpty()) {
        hideResults();
        return;
    }
    m_isSearching = true;
    const SearchRequest request { m_session.snapshot(), m_session.searchIndex(), text(), m_entitiesOnly, m_sieve };
    m_query.run([request](const std::stop_token& stop) { return searchRows(request, stop); },
        [this](SearchAnswer answer) {
            const bool isSameQuery = std::exchange(m_answered, text()) == text() && m_results->isVisible();
            m_isSearching = false;
            m_sieve = std::move(answer.sieve);
            m_results->setRows(std::move(answer.rows), isSameQuery);
            if (!m_results->currentIndex().isValid())
                m_results->setCurrentIndex(m_results->rows().index(0, 0));
            showResults();
            if (std::exchange(m_choosesWhenReady, false))
                choose();
        });
}

void SearchBox::showResults()
{
    if (m_results->parentWidget() != window())
        m_results->setParent(window());
    const int rows = m_results->rows().rowCount();
    const int height = rows == 0 ? 3 * fontMetrics().height() : rows * m_results->sizeHintForRow(0) + 2;
    const int width = std::min(std::max(resultsWidth, this->width()), window()->width() - 2 * margin);
    const QPoint corner = mapTo(window(), QPoint(0, this->height() + 2));
    m_results->setGeometry(std::min(corner.x(), window()->width() - width - margin), corner.y(), width,
        std::min({ height, resultsHeight, window()->height() - corner.y() - margin }));
    m_results->show();
    m_results->raise();
}

void SearchBox::hideResults()
{
    m_query.cancel();
    m_isSearching = false;
    m_choosesWhenReady = false;
    m_results->hide();
}

void SearchBox::choose()
{
    const Destination destination = m_results->rows().row(m_results->currentIndex()).destination;
    if (!m_results->isVisible() || (!destination.symbol && !destination.folder))
        return;
    hideResults();
    clear();
    emit chosen(destination);
}

void SearchBox::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        if (m_results->isVisible())
            QCoreApplication::sendEvent(m_results, event);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        m_choosesWhenReady = m_isSearching;
        if (!m_isSearching)
            choose();
        break;
    case Qt::Key_Escape:
        hideResults();
        emit dismissed();
        break;
    default:
        QLineEdit::keyPressEvent(event);
    }
}

void SearchBox::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    search();
}

void SearchBox::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    hideResults();
}

} // namespace ontoscope::views
