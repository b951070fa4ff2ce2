#include "views/graph/Wording.h"

#include "views/style/Widgets.h"

namespace ontoscope::views {

using graph::Box;

QString Wording::edgeKind(graph::EdgeKind kind)
{
    const QStringList words { tr("calls"), tr("writes"), tr("reads"), tr("uses type"), tr("imports"), tr("extends"),
        tr("implements"), tr("overrides") };
    return words.at(std::to_underlying(kind));
}

QString Wording::mark(graph::Mark mark)
{
    const QStringList words { {}, tr("in a cycle"), tr("added"), tr("changed"), tr("deleted"), tr("affected"),
        tr("test") };
    return words.at(std::to_underlying(mark));
}

QString Wording::siteCounts(const graph::ProjectGraph& graph, std::span<const graph::SiteId> sites)
{
    const std::size_t possible
        = std::ranges::count_if(sites, [&](graph::SiteId id) { return graph.site(id).isCandidate; });
    const QString exact = tr("%1 exact").arg(number(sites.size() - possible));
    return possible == 0 ? exact : tr("%1, %2 possible").arg(exact, number(possible));
}

QString Wording::title(const Box& box)
{
    switch (box.kind) {
    case Box::Kind::Externals:
        return tr("External");
    case Box::Kind::TestBundle:
        return tr("Tests");
    case Box::Kind::RestBundle:
        return tr("More");
    case Box::Kind::Package:
    case Box::Kind::FolderBundle:
        if (box.title.empty())
            return box.folder.empty() ? tr("Top level") : tr("Own files");
        [[fallthrough]];
    default:
        return toQt(box.title);
    }
}

QString Wording::subtitle(const Box& box)
{
    if (box.mark <= graph::Mark::InCycle)
        return toQt(box.subtitle);
    return mark(box.mark) + " · " + toQt(box.subtitle);
}

QString Wording::linkTitle(const graph::ProjectGraph& graph, const graph::Diagram& diagram, const graph::Link& link)
{
    const auto nameOf = [&](graph::Port port) {
        const Box& box = diagram.boxes[port.box];
        return port.pill < 0 ? title(box) : toQt(graph[box.pills[port.pill].entity].name);
    };
    return nameOf(link.from) + " → " + nameOf(link.to);
}

QString Wording::linkToolTip(const graph::ProjectGraph& graph, const graph::Diagram& diagram, const graph::Link& link)
{
    QStringList lines { linkTitle(graph, diagram, link) };
    if (link.sites.empty())
        return lines.front() + '\n' + tr("Possible: it uses the name of what was deleted.");
    std::map<graph::EdgeKind, std::vector<graph::SiteId>> byKind;
    for (const graph::SiteId id : link.sites)
        byKind[graph.site(id).kind].push_back(id);
    for (const auto& [kind, sites] : byKind)
        lines.append(edgeKind(kind) + ": " + siteCounts(graph, sites));
    if (link.isHeld)
        lines.append(tr("Possible: this function is named where the variable is assigned."));
    else if (link.isCandidate)
        lines.append(
            tr("Possible: the type of the receiver or of an argument is not known, and this declaration fits."));
    if (link.closesCycle)
        lines.append(tr("The weakest link of a dependency cycle."));
    lines.append(tr("Click to see the lines."));
    return lines.join('\n');
}

QStringList Wording::omissions(const graph::Diagram& diagram)
{
    QStringList notes;
    if (diagram.linksLeftOut > 0)
        notes.append(tr("The main %1 of %2 links")
                .arg(number(diagram.links.size()), number(diagram.links.size() + diagram.linksLeftOut)));
    if (diagram.boxesLeftOut > 0)
        notes.append(tr("%1 shown, %2 more left out").arg(number(diagram.boxes.size()), number(diagram.boxesLeftOut)));
    if (diagram.filteredOut > 0)
        notes.append(tr("%1 filtered out").arg(number(diagram.filteredOut)));
    return notes;
}

} // namespace ontoscope::views
