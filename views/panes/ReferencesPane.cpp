#include "views/panes/ReferencesPane.h"

#include "views/graph/Wording.h"
#include "views/rows/RowView.h"
#include "views/session/Session.h"
#include "views/style/Widgets.h"

#include <QComboBox>
#include <QToolBar>

namespace ontoscope::views {

namespace {

constexpr std::size_t rowsOpenedAtOnce = 60;

using Sites = std::vector<graph::SiteId>;

struct Request {
    graph::GraphPtr graph;
    Place place;
    std::optional<Sites> evidence;
    int kind = -1; ///< An EdgeKind, where the first of inheritance stands for all three; or any.
    bool showsTests = true;
};

struct Answer {
    Rows rows;
    QString summary;
};

Row siteRow(const graph::ProjectGraph& graph, const graph::Site& site)
{
    const SourceText& text = graph.snapshot().file(site.file).text;
    QStringList notes { Wording::edgeKind(site.kind) };
    if (site.isCandidate)
        notes.prepend(ReferencesPane::tr("possible"));
    if (graph[site.from].isTestCode)
        notes.prepend(ReferencesPane::tr("test"));
    notes.append(QString::number(text.lineAt(site.range.start) + 1));
    Row row { .glyph = glyphOf(graph[site.from].kind),
        .text = toQt(graph.qualifiedName(site.from)),
        .trailing = notes.join(" · "),
        .destination = { graph[site.from].symbol, { site.file, site.range } } };
    addSnippet(row, text, site.range);
    return row;
}

Row definitionRow(const Snapshot& snapshot, Symbol symbol)
{
    const Location location = locationOf(snapshot, symbol);
    const SourceText& text = snapshot.file(location.file).text;
    Row row { .glyph = glyphOf(snapshot.decl(symbol).kind),
        .text = ReferencesPane::tr("Definition"),
        .detail = toQt(graph::shownPath(snapshot, snapshot.head(location.file).path)),
        .trailing = QString::number(text.lineAt(location.range.start) + 1),
        .destination = { .location = location } };
    addSnippet(row, text, location.range);
    return row;
}

/// The subject's own file first, and tests last.
void addFileRows(Rows& rows, const graph::GraphPtr& graph, Sites sites, FileId home)
{
    std::ranges::stable_sort(sites, {}, [&](graph::SiteId id) {
        const FileId file = graph->site(id).file;
        return std::pair(file != home, (*graph)[graph->find({ file, DeclId::File })].isTestCode);
    });
    for (auto first = sites.begin(); first != sites.end();) {
        const FileId file = graph->site(*first).file;
        const auto last
            = std::find_if(first, sites.end(), [&](graph::SiteId id) { return graph->site(id).file != file; });
        Row& row = rows.emplace_back(pathRow(graph->pathOf(file)));
        row.trailing = number(last - first);
        row.isHeading = true;
        row.startsOpen = std::cmp_less_equal(last - sites.begin(), rowsOpenedAtOnce);
        row.children = [graph, inFile = Sites(first, last)] {
            Rows inner;
            for (const graph::SiteId id : inFile) {
                Row next = siteRow(*graph, graph->site(id));
                // Uses of one kind on one line share a row, which marks them all.
                if (!inner.empty() && inner.back().trailing == next.trailing && inner.back().code == next.code)
                    inner.back().marks += next.marks;
                else
                    inner.push_back(std::move(next));
            }
            return inner;
        };
        first = last;
    }
}

Answer answer(const Request& request)
{
    const graph::ProjectGraph& graph = *request.graph;
    const graph::EntityId subject = request.evidence ? graph::EntityId::None : graph.find(request.place.active);
    Answer found;
    Sites sites;
    if (request.evidence)
        sites = *request.evidence;
    else if (subject != graph::EntityId::None)
        sites = graph::usesOf(graph, subject);
    else if (request.place.scene.kind == Scene::Kind::Folder)
        sites = graph::usesOf(graph, request.place.scene.folder);
    else
        return found;

    // A construction is a site of both the type and its constructor, and a guess is one of each candidate.
    const auto repeats = std::ranges::unique(
        sites, {}, [&](graph::SiteId id) { return std::pair(graph.site(id).file, graph.site(id).range); });
    sites.erase(repeats.begin(), repeats.end());
    const std::size_t filtered = std::erase_if(sites, [&](graph::SiteId id) {
        const graph::Site& site = graph.site(id);
        const int kind = std::to_underlying(std::min(site.kind, graph::EdgeKind::Extends));
        return (request.kind >= 0 && kind != request.kind) || (!request.showsTests && graph[site.from].isTestCode);
    });

    QStringList summary { Wording::siteCounts(graph, sites) };
    if (subject != graph::EntityId::None
        && std::ranges::any_of(sites, [&](auto id) { return graph.site(id).to != subject; }))
        summary.append(ReferencesPane::tr("members included"));
    if (filtered > 0)
        summary.append(ReferencesPane::tr("%1 filtered out").arg(number(filtered)));
    if (subject != graph::EntityId::None) {
        if (const std::size_t unknown = graph.unresolvedUsers(graph[subject].name).size())
            summary.append(ReferencesPane::tr("%1 unresolved with this name").arg(number(unknown)));
        if (sites.empty())
            summary += Wording::unreadFiles(graph.snapshot());
        if (const Symbol symbol = graph[subject].isExternal() ? request.place.active : graph[subject].symbol;
            symbol.id != DeclId::File)
            found.rows.push_back(definitionRow(graph.snapshot(), symbol));
    }
    if (!graph.isComplete())
        summary.append(ReferencesPane::tr("so far"));
    found.summary = summary.join(", ");
    addFileRows(found.rows, request.graph, std::move(sites), request.place.active.file);
    return found;
}

} // namespace

ReferencesPane::ReferencesPane(Session& session)
    : m_session(session)
    , m_view(new RowView(session, tr("References")))
    , m_summary(new ElidedLabel)
    , m_kind(new QComboBox)
    , m_tests(new QAction(iconOf({ "test" }), tr("Include Tests"), this))
    , m_query(session.tasks())
{
    m_view->setEmptyText(tr("Choose an entity for its uses, or an arrow for the lines behind it."));
    m_summary->setObjectName("referenceSummary");
    m_kind->setAccessibleName(tr("Kind of reference"));
    m_kind->addItems({ tr("All"), tr("Calls"), tr("Writes"), tr("Reads"), tr("Types"), tr("Imports"), tr("Inherits") });
    m_tests->setCheckable(true);
    m_tests->setChecked(true);

    QToolBar* bar = layOutPane(this, m_view);
    bar->addWidget(m_summary);
    bar->addWidget(m_kind);
    addButton(bar, m_tests);
    for (const bool forward : { false, true }) {
        auto* action = new QAction(
            iconOf({ forward ? "down" : "up" }), forward ? tr("Next Reference") : tr("Previous Reference"), this);
        action->setShortcut(forward ? QKeySequence(Qt::Key_F4) : QKeySequence(Qt::SHIFT | Qt::Key_F4));
        connect(action, &QAction::triggered, this, [this, forward] { m_view->stepToLocation(forward); });
        addAction(action);
        addButton(bar, action);
    }

    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] { rebuild(false); });
    connect(m_tests, &QAction::toggled, this, [this] { rebuild(false); });
    connect(&session, &Session::placeChanged, this, [this] {
        m_evidence.reset();
        rebuild(false);
    });
    // The graph pane finds the chosen arrow again, and then says so.
    for (const auto signal : { &Session::graphChanged, &Session::libraryGraphChanged })
        connect(&session, signal, this, [this] { m_evidence ? void() : rebuild(true); });
    connect(&session, &Session::evidenceRenewed, this, &ReferencesPane::renewEvidence);
    connect(&session, &Session::evidenceChosen, this, [this](const QString& title, const Sites& sites) {
        m_evidence = { title, m_session.sceneGraph(), sites };
        // A filter left from earlier would hide the proof that was asked for.
        m_kind->setCurrentIndex(0);
        rebuild(false);
    });
}

void ReferencesPane::renewEvidence(const Sites& sites)
{
    if (!m_evidence || m_evidence->graph == m_session.sceneGraph())
        return;
    m_evidence
        = sites.empty() ? std::nullopt : std::optional<Evidence>({ m_evidence->title, m_session.sceneGraph(), sites });
    rebuild(m_evidence.has_value());
}

void ReferencesPane::rebuild(bool keepsPlace)
{
    const Request request { m_evidence ? m_evidence->graph : m_session.sceneGraph(), m_session.place(),
        m_evidence ? std::optional(m_evidence->sites) : std::nullopt, m_kind->currentIndex() - 1,
        m_tests->isChecked() };
    m_keepsPlace = m_keepsPlace && keepsPlace;
    m_query.run([request](const std::stop_token&) { return request.graph ? answer(request) : Answer(); },
        [this](Answer found) {
            const bool isSameList = std::exchange(m_keepsPlace, true);
            m_summary->setText(m_evidence ? m_evidence->title + ": " + found.summary : found.summary);
            m_view->setRows(std::move(found.rows), isSameList);
            if (m_evidence && !isSameList)
                m_view->stepToLocation(true);
        });
}

} // namespace ontoscope::views
