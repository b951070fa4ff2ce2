#include "views/panes/DiagnosticsPane.h"

#include "engine/queries/SearchIndex.h"
#include "views/rows/RowView.h"
#include "views/session/Servers.h"
#include "views/session/Session.h"
#include "views/style/Widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolBar>

namespace ontoscope::views {

namespace {

constexpr std::size_t findingsOpenedAtOnce = 100;

using Findings = std::vector<Finding>;

// In the order of their combo boxes.
enum class GroupBy : std::uint8_t { File, Entity };
enum class SortBy : std::uint8_t { Severity, Place, Code };

struct Listing {
    SnapshotPtr snapshot;
    std::shared_ptr<const Findings> diagnostics;
    QString filter;
    GroupBy grouping;
    SortBy order;
};

Row diagnosticRow(const Finding& diagnostic)
{
    Glyph glyph { "information", Tone::Accent };
    if (diagnostic.severity == Severity::Error)
        glyph = { "error", Tone::Danger };
    else if (diagnostic.severity == Severity::Warning)
        glyph = { "warning", Tone::Warning };
    return { .glyph = glyph,
        .text = diagnostic.message.simplified(),
        .detail = diagnostic.code,
        .trailing
        = diagnostic.source + QString(" · %1:%2").arg(diagnostic.start.line + 1).arg(diagnostic.start.column + 1),
        .destination = { .location = diagnostic.location } };
}

Row groupRow(const Listing& listing, const Finding& diagnostic)
{
    const Snapshot& snapshot = *listing.snapshot;
    const std::string path = graph::shownPath(snapshot, diagnostic.path);
    const FileId file = diagnostic.location.file;
    if (listing.grouping == GroupBy::File || file == FileId::None)
        return pathRow(path);
    const DeclId around = snapshot.file(file).facts.entityAround(diagnostic.location.range.start);
    Row row = symbolRow(snapshot, { file, around });
    row.detail = toQt(path);
    row.key = row.detail + ":" + toQt(writtenPath(snapshot.file(file).facts, around));
    row.destination = {};
    return row;
}

Rows arrange(const Listing& listing, const std::stop_token& stop)
{
    std::vector<const Finding*> shown;
    for (const Finding& diagnostic : *listing.diagnostics) {
        const auto matches = [&](const QString& text) { return text.contains(listing.filter, Qt::CaseInsensitive); };
        if (matches(diagnostic.message) || matches(diagnostic.code) || matches(diagnostic.source)
            || matches(toQt(severityName(diagnostic.severity)))
            || matches(toQt(listing.snapshot->relativePath(diagnostic.path))))
            shown.push_back(&diagnostic);
    }
    if (listing.order == SortBy::Severity)
        std::ranges::stable_sort(shown, {}, &Finding::severity);
    else if (listing.order == SortBy::Code)
        std::ranges::stable_sort(shown, {}, &Finding::code);

    Rows groups;
    std::vector<std::vector<const Finding*>> members;
    std::map<QString, std::size_t> places;
    for (const Finding* diagnostic : shown) {
        if (stop.stop_requested())
            return {};
        Row group = groupRow(listing, *diagnostic);
        const auto [place, isNew] = places.emplace(group.key, groups.size());
        if (isNew) {
            groups.push_back(std::move(group));
            members.emplace_back();
        }
        members[place->second].push_back(diagnostic);
    }
    std::size_t listed = 0;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        listed += members[index].size();
        groups[index].trailing = number(members[index].size());
        groups[index].startsOpen = listed <= findingsOpenedAtOnce;
        groups[index].children = [owner = listing.diagnostics, inside = std::move(members[index])] {
            Rows rows;
            for (const Finding* diagnostic : inside)
                rows.push_back(diagnosticRow(*diagnostic));
            return rows;
        };
    }
    return groups;
}

} // namespace

DiagnosticsPane::DiagnosticsPane(Session& session)
    : m_session(session)
    , m_view(new RowView(session, tr("Diagnostics")))
    , m_filter(new QLineEdit)
    , m_grouping(new QComboBox)
    , m_order(new QComboBox)
    , m_findings(std::make_shared<const Findings>())
    , m_collection(session.tasks())
    , m_merging(session.tasks())
    , m_arrangement(session.tasks())
{
    m_view->setUniformRowHeights(true);
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter diagnostics"));
    m_filter->setClearButtonEnabled(true);
    m_grouping->setAccessibleName(tr("Group diagnostics"));
    m_grouping->addItems({ tr("By file"), tr("By entity") });
    m_order->setAccessibleName(tr("Sort diagnostics"));
    m_order->addItems({ tr("Worst first"), tr("In file order"), tr("By code") });
    QToolBar* bar = layOutPane(this, m_view);
    bar->addWidget(m_filter);
    bar->addWidget(m_grouping);
    bar->addWidget(m_order);

    const auto rearrange = [this] { rebuild(false); };
    connect(m_filter, &QLineEdit::textChanged, this, rearrange);
    connect(m_grouping, &QComboBox::currentIndexChanged, this, rearrange);
    connect(m_order, &QComboBox::currentIndexChanged, this, rearrange);
    connect(&session, &Session::snapshotChanged, this, [this] {
        m_merging.cancel();
        m_arrangement.cancel();
        m_builtIn = nullptr;
        m_findings = std::make_shared<const Findings>();
        // Otherwise the graph follows at once, and the rows stay until its findings replace them.
        if (!m_session.hasWholeGraph())
            collect(false);
    });
    connect(&session, &Session::opened, this, [this] { m_lastFull = std::make_shared<const ProjectFindings>(); });
    connect(&session.servers(), &Servers::diagnosticsChanged, this, &DiagnosticsPane::merge);
    connect(&session, &Session::graphChanged, this, [this] {
        if (m_session.hasWholeGraph())
            collect(true);
    });
}

void DiagnosticsPane::collect(bool resolvesNames)
{
    m_collection.run(
        [snapshot = m_session.snapshot(), earlier = m_lastFull, resolvesNames](const std::stop_token& stop) {
            return resolvesNames ? checkProject(snapshot, *earlier, { .stop = stop }) : checkSyntaxOf(snapshot, stop);
        },
        [this, resolvesNames](ProjectFindings found) {
            m_builtIn = std::make_shared<const ProjectFindings>(std::move(found));
            if (resolvesNames)
                m_lastFull = m_builtIn;
            merge();
        });
}

void DiagnosticsPane::merge()
{
    if (!m_builtIn)
        return;
    m_merging.run(
        [snapshot = m_session.snapshot(), builtIn = m_builtIn, fromServers = m_session.servers().diagnostics()](
            const std::stop_token&) { return findingsOf(*snapshot, builtIn->diagnostics, fromServers); },
        [this](Findings found) {
            const auto count = [&](Severity severity) {
                return static_cast<int>(std::ranges::count(found, severity, &Finding::severity));
            };
            emit counted(count(Severity::Error), count(Severity::Warning));
            m_findings = std::make_shared<const Findings>(std::move(found));
            rebuild(true);
        });
}

void DiagnosticsPane::rebuild(bool keepsPlace)
{
    m_view->setEmptyText(m_findings->empty() ? tr("No problems found.") : tr("Nothing matches the filter."));
    const Listing listing { m_session.snapshot(), m_findings, m_filter->text().trimmed(),
        static_cast<GroupBy>(m_grouping->currentIndex()), static_cast<SortBy>(m_order->currentIndex()) };
    m_arrangement.run([listing](const std::stop_token& stop) { return arrange(listing, stop); },
        [this, keepsPlace](Rows rows) { m_view->setRows(std::move(rows), keepsPlace); });
}

} // namespace ontoscope::views
