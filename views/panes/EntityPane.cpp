#include "views/panes/EntityPane.h"

#include "views/panes/EntityRows.h"
#include "views/rows/RowView.h"
#include "views/session/Session.h"
#include "views/style/Widgets.h"

#include <QLineEdit>
#include <QToolBar>

namespace ontoscope::views {

EntityPane::EntityPane(Session& session)
    : m_session(session)
    , m_view(new RowView(session, tr("Entities")))
    , m_filter(new QLineEdit)
    , m_byKind(new QAction(iconOf({ "bundle" }), tr("Group by Kind"), this))
    , m_query(session.tasks())
{
    m_view->setUniformRowHeights(true);
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter entities"));
    m_filter->setClearButtonEnabled(true);
    m_byKind->setCheckable(true);
    QToolBar* bar = layOutPane(this, m_view);
    bar->addWidget(m_filter);
    addButton(bar, m_byKind);

    connect(m_filter, &QLineEdit::textChanged, this, [this] { rebuild(false); });
    connect(m_byKind, &QAction::toggled, this, [this] { rebuild(false); });
    connect(&session, &Session::opened, m_filter, &QLineEdit::clear);
    connect(&session, &Session::snapshotChanged, this, [this] { rebuild(true); });
    connect(&session, &Session::placeChanged, this, &EntityPane::follow);
    connect(&session, &Session::progressChanged, this, [this] {
        if (m_filter->text().isEmpty())
            m_view->setEmptyText(m_session.progress().isBusy() ? tr("Reading…") : tr("No source files."));
    });
}

void EntityPane::rebuild(bool keepsPlace)
{
    const Grouping grouping = m_byKind->isChecked() ? Grouping::ByKind : Grouping::ByFolder;
    const QString filter = m_filter->text().trimmed();
    if (!filter.isEmpty())
        m_view->setEmptyText(tr("No name contains this text."));
    m_query.run([snapshot = m_session.snapshot(), grouping, filter](
                    const std::stop_token& stop) { return entityRows(snapshot, grouping, filter, stop); },
        [this, keepsPlace](Rows rows) {
            m_view->setRows(std::move(rows), keepsPlace);
            // After a change on disk, the reader may be anywhere in the tree.
            if (!keepsPlace || !m_wasComplete || !m_view->currentIndex().isValid())
                follow();
            m_wasComplete = m_session.snapshot()->survey().isComplete;
        });
}

void EntityPane::follow()
{
    const Place& place = m_session.place();
    const Grouping grouping = m_byKind->isChecked() ? Grouping::ByKind : Grouping::ByFolder;
    if (place.active)
        m_view->reveal(keysOf(*m_session.snapshot(), grouping, place.active));
    else
        m_view->reveal(keysOf(place.scene.folder.path));
}

} // namespace ontoscope::views
