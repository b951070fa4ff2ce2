#include "engine/graph/Trails.h"

#include <algorithm>

namespace ontoscope::graph {

namespace {

/// The entities one step away, each with the sites that lead there.
using Steps = std::map<EntityId, std::vector<SiteId>>;

class Walker {
public:
    Walker(const ProjectGraph& graph, const Tidying& tidying)
        : m_graph(graph)
        , m_filter(graph, tidying)
        , m_followsCandidates(tidying.showCandidates)
    {
        diagram.layout = Diagram::Layout::Rightward;
    }

    /// Along the flow of control, or against it. `accepts` chooses among the kinds of use.
    template<typename Accepts>
    Steps flow(EntityId id, bool forward, Accepts accepts, bool isStart = false)
    {
        Steps steps;
        follow(steps, id, forward, accepts);
        // The overrides of where a trail starts are not what it calls, unless it calls nothing itself.
        if (!forward || !isStart || steps.empty())
            follow(steps, id, !forward, [](EdgeKind kind) { return kind == EdgeKind::Overrides; });
        followHeld(steps, id, forward);
        return steps;
    }

    template<typename Accepts>
    void follow(Steps& steps, EntityId id, bool outward, Accepts accepts)
    {
        for (const SiteId siteId : outward ? m_graph.outgoing(id) : m_graph.incoming(id)) {
            const Site& site = m_graph.site(siteId);
            const EntityId next = outward ? site.to : site.from;
            if (!accepts(site.kind) || next == id)
                continue;
            // External things share a node by name alone, so nothing is known to lie beyond one.
            if (m_graph[id].isExternal() || (m_graph[next].isExternal() && site.kind == EdgeKind::Overrides))
                continue;
            if (m_filter.shows(site, next))
                steps[next].push_back(siteId);
            else
                m_filteredOut.insert(next);
        }
    }

    /// A call through a variable may run any function that is named where the variable is assigned. Forward, this leads
    /// from the variable to those functions; backward, from a function to those variables.
    void followHeld(Steps& steps, EntityId id, bool forward)
    {
        const auto add = [&](EntityId next, std::vector<SiteId> sites) {
            if (m_followsCandidates && next != id && m_filter.shows(next))
                steps[next] = std::move(sites);
        };
        if (forward ? !isCalledData(id) : !isFunction(m_graph[id].kind))
            return;
        // Named in the variable's own declaration.
        for (const SiteId siteId : forward ? m_graph.outgoing(id) : m_graph.incoming(id)) {
            const Site& site = m_graph.site(siteId);
            if (namesFunction(site) && isCalledData(site.from))
                add(forward ? site.to : site.from, { siteId });
        }
        for (const SiteId here : m_graph.incoming(id)) {
            const Site& site = m_graph.site(here);
            if (!isFunction(m_graph[site.from].kind) || !(forward ? assignsCalledData(site) : namesFunction(site)))
                continue;
            for (const SiteId there : m_graph.outgoing(site.from)) {
                if (forward ? namesFunction(m_graph.site(there)) : assignsCalledData(m_graph.site(there)))
                    add(m_graph.site(there).to, { here, there });
            }
        }
    }

    Steps importsOf(EntityId file)
    {
        Steps imported;
        for (const EntityId member : m_graph.subtree(file))
            follow(imported, member, true, [](EdgeKind kind) { return kind == EdgeKind::Imports; });
        Steps steps;
        for (const auto& [id, sites] : imported) {
            const EntityId next = m_graph[id].isExternal() ? id : fileOf(id);
            if (next != file)
                steps[next].insert(steps[next].end(), sites.begin(), sites.end());
        }
        return steps;
    }

    EntityId fileOf(EntityId id) const
    {
        const EntityId file = m_graph.find({ m_graph[id].symbol.file, DeclId::File });
        return file == EntityId::None ? id : file;
    }

    bool has(EntityId id) const { return m_boxes.contains(id); }

    /// False if there is no room.
    bool add(EntityId id, bool isActive = false)
    {
        if (!has(id) && m_boxes.size() == trailLimit) {
            m_leftOut.insert(id);
            return false;
        }
        if (m_boxes.emplace(id, static_cast<int>(diagram.boxes.size())).second)
            diagram.boxes.emplace_back(entityBox(m_graph, id)).isActive = isActive;
        return true;
    }

    /// `first` comes before `second` in the picture; the arrow points as the sites do.
    void link(EntityId first, EntityId second, std::vector<SiteId> sites)
    {
        const bool isUpstream
            = isInheritance(m_graph.site(sites.front()).kind) && m_graph.site(sites.front()).to == first;
        if (isUpstream)
            std::swap(first, second);
        diagram.links.push_back(makeLink(m_graph, { m_boxes.at(first) }, { m_boxes.at(second) }, std::move(sites)));
        Link& added = diagram.links.back();
        added.isUpstream = isUpstream;
        added.isHeld = isCalledData(first)
            && std::ranges::any_of(added.sites, [this](SiteId id) { return namesFunction(m_graph.site(id)); });
        added.isCandidate = added.isCandidate || added.isHeld;
    }

    /// Breadth first, so that the limit cuts off the farthest.
    template<typename StepsOf>
    void spread(std::vector<EntityId> frontier, int depth, bool forward, StepsOf stepsOf)
    {
        for (; depth > 0; --depth) {
            for (const EntityId id : std::exchange(frontier, {})) {
                for (auto& [next, sites] : stepsOf(id)) {
                    const bool isNew = !has(next);
                    if (!add(next))
                        continue;
                    link(forward ? id : next, forward ? next : id, std::move(sites));
                    if (isNew)
                        frontier.push_back(next);
                }
            }
        }
    }

    Diagram finish()
    {
        diagram.boxesLeftOut = m_leftOut.size();
        diagram.filteredOut = m_filteredOut.size();
        return std::move(diagram);
    }

    Diagram diagram;

private:
    bool isCalledData(EntityId id) const
    {
        return isData(m_graph[id].kind) && std::ranges::any_of(m_graph.incoming(id), [this](SiteId site) {
            return m_graph.site(site).kind == EdgeKind::Calls;
        });
    }

    bool assignsCalledData(const Site& site) const { return site.kind == EdgeKind::Writes && isCalledData(site.to); }
    bool namesFunction(const Site& site) const
    {
        return site.kind == EdgeKind::Reads && !site.isCandidate && isFunction(m_graph[site.to].kind);
    }

    const ProjectGraph& m_graph;
    Filter m_filter;
    bool m_followsCandidates;
    std::map<EntityId, int> m_boxes;
    std::set<EntityId> m_leftOut;
    std::set<EntityId> m_filteredOut;
};

bool isCall(EdgeKind kind)
{
    return kind == EdgeKind::Calls;
}

bool isUse(EdgeKind kind)
{
    return kind < EdgeKind::Imports;
}

} // namespace

Diagram trail(const ProjectGraph& graph, EntityId subject, TrailKind kind, int depth, const Tidying& tidying)
{
    // Calls of `len` and its like would use up the boxes; the neighbours of each function list them.
    Tidying shown = tidying;
    shown.showExternals = tidying.showExternals && kind != TrailKind::Callees;
    Walker walker(graph, shown);
    if (kind == TrailKind::Imports)
        subject = walker.fileOf(subject);
    walker.add(subject, true);
    if (kind == TrailKind::Imports) {
        walker.spread({ subject }, depth, true, [&](EntityId id) { return walker.importsOf(id); });
    } else if (kind == TrailKind::Inheritance) {
        for (const bool toSubtypes : { false, true }) {
            walker.spread({ subject }, depth, toSubtypes, [&](EntityId id) {
                Steps steps;
                walker.follow(steps, id, !toSubtypes, isInheritance);
                return steps;
            });
        }
    } else {
        const bool forward = kind == TrailKind::Callees;
        walker.spread({ subject }, depth, forward, [&](EntityId id) {
            // The members of the type or file that was asked about stand for it.
            const bool standsForMembers = id == subject && graph[id].holdsMembers();
            Steps steps = walker.flow(id, forward, isCall, id == subject);
            if (standsForMembers) {
                for (const EntityId member : graph.children(id))
                    walker.follow(steps, member, forward, isCall);
                std::erase_if(steps, [&](const auto& step) { return graph.isWithin(step.first, subject); });
            }
            return steps;
        });
    }
    return walker.finish();
}

Diagram shortestPaths(const ProjectGraph& graph, EntityId from, EntityId to, const Tidying& tidying)
{
    Walker walker(graph, tidying);
    std::vector<std::vector<EntityId>> levels { graph.subtree(from) };
    std::erase_if(levels.front(), [&](EntityId id) { return id != from && graph.isWithin(id, to); });
    std::vector<int> distances(graph.entitySlots(), -1);
    for (const EntityId id : levels.front())
        distances[std::to_underlying(id)] = 0;

    std::vector<EntityId> reached;
    while (reached.empty() && !levels.back().empty()) {
        std::vector<EntityId> level;
        for (const EntityId id : levels.back()) {
            for (const auto& [next, sites] : walker.flow(id, true, isUse)) {
                if (distances[std::to_underlying(next)] >= 0)
                    continue;
                distances[std::to_underlying(next)] = static_cast<int>(levels.size());
                (graph.isWithin(next, to) ? reached : level).push_back(next);
            }
        }
        levels.push_back(std::move(level));
    }

    // Back from the end, with a share of the limit for each step, so that every chain that is shown is whole.
    const std::size_t width = std::max<std::size_t>(1, trailLimit / levels.size());
    std::set<EntityId> leftOut(reached.begin() + std::min(reached.size(), width), reached.end());
    reached.resize(std::min(reached.size(), width));
    for (const EntityId id : reached)
        walker.add(id, true);
    for (int distance = static_cast<int>(levels.size()) - 2; distance >= 0; --distance) {
        std::vector<EntityId> earlier;
        for (const EntityId id : reached) {
            bool isLinked = false;
            for (auto& [previous, sites] : walker.flow(id, false, isUse)) {
                if (distances[std::to_underlying(previous)] != distance)
                    continue;
                const bool isNew = !walker.has(previous);
                if ((isNew && isLinked && earlier.size() >= width) || !walker.add(previous, distance == 0)) {
                    leftOut.insert(previous);
                    continue;
                }
                walker.link(previous, id, std::move(sites));
                isLinked = true;
                if (isNew)
                    earlier.push_back(previous);
            }
        }
        reached = std::move(earlier);
    }
    std::erase_if(leftOut, [&](EntityId id) { return walker.has(id); });
    Diagram diagram = walker.finish();
    diagram.layout = Diagram::Layout::Downward;
    diagram.boxesLeftOut = leftOut.size();
    diagram.filteredOut = diagram.boxes.empty() ? diagram.filteredOut : 0;
    return diagram;
}

} // namespace ontoscope::graph
