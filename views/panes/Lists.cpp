#include "views/panes/Lists.h"

#include "engine/graph/Summary.h"
#include "engine/libraries/Dependencies.h"
#include "ontology/languages/Language.h"
#include "views/graph/Wording.h"
#include "views/session/Session.h"
#include "views/style/Widgets.h"
#include <QElapsedTimer>

namespace ontoscope::views {

namespace {

constexpr std::size_t shortList = 12;

Rows rowsOf(const graph::ProjectGraph& graph, std::span<const graph::EntityId> entities, bool keepsScene = false)
{
    Rows rows;
    for (const graph::EntityId id : entities)
        rows.emplace_back(entityRow(graph, id)).destination.keepsScene = keepsScene;
    return rows;
}

Row& addHeading(Rows& rows, const QString& text, Rows inner, bool mayStartOpen = true)
{
    const bool startsOpen = mayStartOpen && inner.size() <= 500;
    Row& heading = rows.emplace_back(headingRow(text, text, std::move(inner)));
    heading.startsOpen = startsOpen;
    return heading;
}

Rows summaryRows(const graph::ProjectGraph& graph)
{
    const graph::Summary summary = graph::summarise(graph);
    if (summary.languages.empty())
        return {};
    Rows languages;
    for (const graph::LanguageShare& share : summary.languages) {
        languages.push_back({ .glyph = { "file" },
            .text = toQt(share.name),
            .trailing = SummaryPane::tr("%Ln file(s)", nullptr, static_cast<int>(share.files)) + " · "
                + SummaryPane::tr("%Ln line(s)", nullptr, static_cast<int>(share.lines)) });
    }
    Rows mostUsed;
    for (const graph::UsedEntity& used : summary.mostUsed) {
        mostUsed.emplace_back(entityRow(graph, used.entity)).trailing
            = SummaryPane::tr("%Ln file(s)", nullptr, static_cast<int>(used.users));
    }
    Rows rows;
    addHeading(rows, SummaryPane::tr("Languages"), std::move(languages));
    addHeading(rows, SummaryPane::tr("Entry points"), rowsOf(graph, summary.entryPoints),
        summary.entryPoints.size() <= shortList);
    addHeading(rows, SummaryPane::tr("Unreferenced"), rowsOf(graph, summary.unreferenced), false).toolTip
        = SummaryPane::tr("Private types and functions that nothing is seen to use.");
    addHeading(rows, SummaryPane::tr("Most used"), std::move(mostUsed));
    return rows;
}

Rows dependencyRows(const SnapshotPtr& snapshot, const std::stop_token& stop)
{
    Resolver resolver(snapshot);
    Rows libraries;
    for (const auto& [language, library, used] : usedLibraries(snapshot, { .stop = stop })) {
        Rows entities;
        for (const auto& [symbol, uses] : used) {
            Row& row = entities.emplace_back(symbolRow(*snapshot, symbol));
            if (const Symbol owner = parentEntity(resolver, symbol); owner && owner.id != DeclId::File)
                row.text.prepend(toQt(displayName(*snapshot, owner)) + '.');
            row.trailing = SummaryPane::tr("%Ln use(s)", nullptr, static_cast<int>(uses));
        }
        Row& row = libraries.emplace_back(
            headingRow(toQt(library.name + ' ' + library.folder), toQt(library.name), std::move(entities)));
        row.glyph = { "external" };
        row.isHeading = row.startsOpen = false;
        row.detail = toQt(library.version);
        row.toolTip = toQt(language->displayName) + '\n' + toQt(library.folder);
        row.trailing = library.folder.empty() ? SummaryPane::tr("not installed")
                                              : SummaryPane::tr("%1 used").arg(number(used.size()));
    }
    Rows rows;
    if (const bool isShort = libraries.size() <= shortList; !libraries.empty())
        addHeading(rows, SummaryPane::tr("Dependencies"), std::move(libraries), isShort);
    return rows;
}

/// Many tests are listed by file, since that is how they are run.
void addTests(Rows& rows, const graph::ProjectGraph& graph, std::span<const graph::EntityId> tests)
{
    std::map<std::string_view, std::vector<graph::EntityId>> byFile;
    for (const graph::EntityId test : tests)
        byFile[graph.pathOf(graph[test].symbol.file)].push_back(test);
    Rows files;
    for (const auto& [path, inside] : byFile) {
        Rows inner = rowsOf(graph, inside, true);
        for (Row& row : inner)
            row.detail.clear();
        files.emplace_back(headingRow(toQt(path), toQt(path), std::move(inner))).glyph = { "file" };
    }
    addHeading(rows, ChangesPane::tr("Tests to run"), tests.size() > shortList ? files : rowsOf(graph, tests, true))
        .trailing = number(tests.size());
}

Rows impactRows(const graph::ProjectGraph& graph, const graph::Impact& impact)
{
    if (impact.changes.empty())
        return {};
    Rows changes;
    for (const graph::Change& change : impact.changes) {
        changes.push_back({ .glyph = glyphOf(change.kind),
            .text = toQt(change.name),
            .detail = toQt(change.path),
            .trailing = Wording::mark(change.mark),
            .destination = { .symbol = graph[change.entity].symbol, .keepsScene = true } });
    }
    Rows rows;
    addHeading(rows, ChangesPane::tr("Changed"), std::move(changes));
    addTests(rows, graph, impact.tests);
    std::map<int, Rows> byDepth;
    for (const graph::Affected& affected : impact.affected) {
        Row& row = byDepth[affected.depth].emplace_back(entityRow(graph, affected.entity));
        row.destination.keepsScene = true;
        row.trailing = affected.isCertain ? QString() : ChangesPane::tr("possible");
    }
    for (auto& [depth, affected] : byDepth)
        addHeading(rows, ChangesPane::tr("Affected, %n step(s) away", nullptr, depth), std::move(affected), depth == 1);
    return rows;
}

} // namespace

SkippedPane::SkippedPane(Session& session)
    : RowView(session, tr("Skipped files"))
{
    setUniformRowHeights(true);
    setEmptyText(tr("Nothing was skipped."));
    connect(&session, &Session::snapshotChanged, this, [this, &session] {
        Rows rows;
        for (const SkippedFile& skipped : session.snapshot()->survey().skipped) {
            Row& row = rows.emplace_back(pathRow(graph::shownPath(*session.snapshot(), skipped.path)));
            row.glyph = { skipped.reason == SkipReason::Dependencies ? "folder" : "file" };
            row.trailing = Wording::skipReason(skipped.reason);
        }
        setRows(std::move(rows), true);
    });
}

SummaryPane::SummaryPane(Session& session)
    : RowView(session, tr("Project summary"))
    , m_session(session)
    , m_query(session.tasks())
    , m_dependencyQuery(session.tasks())
{
    setUniformRowHeights(true);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &SummaryPane::findDependencies);
    connect(&session, &Session::opened, this, [this] {
        m_dependencyQuery.cancel();
        m_rest.stop();
        m_isFinding = m_isStale = false;
        m_summary.clear();
        m_dependencies.clear();
    });
    connect(&session, &Session::progressChanged, this, [this, &session] {
        setEmptyText(session.progress().isBusy() ? tr("The summary follows the index.") : tr("Nothing to sum up."));
    });
    connect(&session, &Session::graphChanged, this, [this, &session] {
        if (!session.hasWholeGraph()) {
            m_query.cancel();
            return;
        }
        m_query.run([graph = session.graph()](const std::stop_token&) { return summaryRows(*graph); },
            [this](Rows rows) {
                m_summary = std::move(rows);
                display();
                m_isStale = true;
                findDependencies();
            });
    });
}

/// This resolves the whole project again, so after edits it rests ten times as long as it works.
void SummaryPane::findDependencies()
{
    if (!m_isStale || m_isFinding || m_rest.isActive())
        return;
    m_isStale = false;
    m_isFinding = true;
    QElapsedTimer clock;
    clock.start();
    m_dependencyQuery.run(
        [snapshot = m_session.snapshot()](const std::stop_token& stop) { return dependencyRows(snapshot, stop); },
        [this, clock](Rows rows) {
            m_isFinding = false;
            m_rest.start(std::chrono::milliseconds(10 * clock.elapsed()));
            m_dependencies = std::move(rows);
            display();
        });
}

void SummaryPane::display()
{
    Rows rows = m_summary;
    rows.insert(rows.begin() + (rows.empty() ? 0 : 1), m_dependencies.begin(), m_dependencies.end());
    setRows(std::move(rows), true);
}

ChangesPane::ChangesPane(Session& session)
    : RowView(session, tr("Changes"))
    , m_query(session.tasks())
{
    setUniformRowHeights(true);
    setEmptyText(tr("Go › Changes lists what your edits touch, and the tests to run."));
    const auto rebuild = [this, &session] {
        if (!session.impact() || !session.impact()->has_value()) {
            m_query.cancel();
            setRows({});
            return;
        }
        m_query.run([graph = session.graph(), impact = session.impact()](
                        const std::stop_token&) { return impactRows(*graph, **impact); },
            [this](Rows rows) { setRows(std::move(rows), true); });
    };
    connect(&session, &Session::impactChanged, this, rebuild);
}

} // namespace ontoscope::views
