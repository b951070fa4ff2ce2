#include "engine/graph/Impact.h"

#include <algorithm>

namespace ontoscope::graph {

namespace {

class Spreader {
public:
    Spreader(const ProjectGraph& graph, Impact& impact)
        : m_graph(graph)
        , m_impact(impact)
        , m_isReached(graph.entitySlots())
    {
    }

    void run()
    {
        for (const Change& change : m_impact.changes) {
            if (change.entity != EntityId::None)
                reach({ change.entity });
        }
        const std::size_t changed = m_queue.size();
        for (std::size_t index = 0; index < m_impact.changes.size(); ++index) {
            const Change& change = m_impact.changes[index];
            if (change.mark != Mark::Deleted)
                continue;
            for (const EntityId user : formerUsersOf(change))
                reach({ .entity = user, .depth = 1, .isCertain = false, .deleted = index });
        }
        // The queue grows as it is read.
        for (std::size_t next = 0; next < m_queue.size();)
            spreadFrom(m_queue[next++]);
        m_impact.affected.assign(m_queue.begin() + static_cast<std::ptrdiff_t>(changed), m_queue.end());
        std::set<EntityId> listed;
        for (const Affected& affected : m_queue) {
            const EntityId test = testAround(affected.entity);
            if (test != EntityId::None && listed.insert(test).second)
                m_impact.tests.push_back(test);
        }
    }

private:
    /// Uses of a deleted name now lead nowhere, or to an overload beside it, or to the member that it overrode.
    std::vector<EntityId> formerUsersOf(const Change& change) const
    {
        const std::string name = change.name.substr(change.name.rfind('.') + 1);
        std::vector<EntityId> users = m_graph.unresolvedUsers(name);
        std::vector<EntityId> holders(change.holder == EntityId::None ? 0 : 1, change.holder);
        for (std::size_t next = 0; next < holders.size(); ++next) {
            for (const EntityId member : m_graph.children(holders[next])) {
                if (m_graph[member].name == name)
                    addUsers(member, users);
            }
            for (const SiteId id : m_graph.outgoing(holders[next])) {
                const Site& site = m_graph.site(id);
                if (isInheritance(site.kind) && !std::ranges::contains(holders, site.to))
                    holders.push_back(site.to);
            }
        }
        return users;
    }

    void addUsers(EntityId used, std::vector<EntityId>& users) const
    {
        for (const SiteId id : m_graph.incoming(used)) {
            if (m_graph.site(id).kind < EdgeKind::Imports)
                users.push_back(m_graph.site(id).from);
        }
    }

    void reach(const Affected& affected)
    {
        if (m_graph[affected.entity].isExternal() || m_isReached[std::to_underlying(affected.entity)])
            return;
        m_isReached[std::to_underlying(affected.entity)] = true;
        m_queue.push_back(affected);
    }

    void spreadFrom(Affected from)
    {
        const auto step = [&](SiteId id, EntityId next) {
            reach({ next, from.depth + 1, from.isCertain && !m_graph.site(id).isCandidate, from.entity, id });
        };
        for (const SiteId id : m_graph.incoming(from.entity)) {
            const Site& site = m_graph.site(id);
            // A base that is only on the way from an override to its callers leaves its other overrides alone.
            if (site.kind != EdgeKind::Imports && (site.kind != EdgeKind::Overrides || from.depth == 0))
                step(id, site.from);
        }
        for (const SiteId id : m_graph.outgoing(from.entity)) {
            if (m_graph.site(id).kind == EdgeKind::Overrides)
                step(id, m_graph.site(id).to);
        }
    }

    EntityId testAround(EntityId id) const
    {
        for (; id != EntityId::None && !m_graph[id].isFile(); id = m_graph[id].parent) {
            if (m_graph[id].kind == DeclKind::Test || m_graph.snapshot().decl(m_graph[id].symbol).has(DeclFlag::Test))
                return id;
        }
        return EntityId::None;
    }

    const ProjectGraph& m_graph;
    Impact& m_impact;
    std::vector<bool> m_isReached;
    std::vector<Affected> m_queue;
};

} // namespace

Impact impactOf(const ProjectGraph& graph, std::span<const ChangedFile> files)
{
    Impact impact;
    for (const ChangedFile& file : files) {
        std::ranges::move(changesIn(graph, file), std::back_inserter(impact.changes));
        if (const FileId id = graph.snapshot().findFile(file.path); id != FileId::None)
            impact.lines.emplace(id, changedLines(graph, file));
    }
    Spreader(graph, impact).run();
    return impact;
}

std::expected<Impact, DiffError> impactSince(const ProjectGraph& graph, const std::string& revision)
{
    std::vector<ChangedFile> files;
    for (const std::string& root : graph.snapshot().roots()) {
        const auto found = changedFiles(root, revision);
        if (!found)
            return std::unexpected(found.error());
        files.insert(files.end(), found->begin(), found->end());
    }
    return impactOf(graph, files);
}

} // namespace ontoscope::graph
