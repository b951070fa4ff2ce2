#include "engine/graph/Impact.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace ontoscope::graph {

namespace {

// The list has everything; the picture has what fits a small screen.
constexpr std::size_t mostChangesDrawn = 10;
constexpr std::size_t mostDirectUsersDrawn = 8;
constexpr std::size_t mostDrawnAtOneDepth = 3;
constexpr std::size_t mostTestsDrawn = 4;
constexpr std::size_t mostImpactBoxes = 28;

class ImpactPicture {
public:
    ImpactPicture(const ProjectGraph& graph, const Impact& impact)
        : m_graph(graph)
        , m_impact(impact)
        , m_tests(impact.tests.begin(), impact.tests.end())
        , m_changesDrawn(std::min(impact.changes.size(), mostChangesDrawn))
    {
        for (const Affected& affected : impact.affected)
            m_affected.emplace(affected.entity, &affected);
    }

    Diagram run()
    {
        for (const Change& change : std::span(m_impact.changes).first(m_changesDrawn))
            addChange(change);
        for (const EntityId test : m_impact.tests) {
            if (std::cmp_less(std::ranges::count(m_diagram.boxes, Mark::Test, &Box::mark), mostTestsDrawn))
                addChainFrom(test);
        }
        for (const Affected& affected : m_impact.affected) {
            if (affected.depth <= 2)
                addChainFrom(affected.entity);
        }
        m_diagram.boxesLeftOut = m_impact.changes.size() + m_impact.affected.size() - m_diagram.boxes.size();
        return std::move(m_diagram);
    }

private:
    void addChange(const Change& change)
    {
        Box box { .key = change.path + "#" + change.name, .title = change.name, .subtitle = change.path };
        if (change.entity != EntityId::None) {
            box = entityBox(m_graph, change.entity);
            m_boxes.emplace(change.entity, static_cast<int>(m_diagram.boxes.size()));
        }
        box.mark = change.mark;
        m_diagram.boxes.push_back(std::move(box));
    }

    /// The whole way from an entity to a box that is drawn, or none of it.
    void addChainFrom(EntityId id)
    {
        std::vector<const Affected*> chain;
        for (; !m_boxes.contains(id) && m_affected.contains(id); id = chain.back()->through)
            chain.push_back(m_affected.at(id));
        const bool isRooted = id == EntityId::None ? chain.back()->deleted < m_changesDrawn : m_boxes.contains(id);
        const auto isFull = [this](const Affected* step) {
            return m_drawnAtDepth[step->depth] == (step->depth == 1 ? mostDirectUsersDrawn : mostDrawnAtOneDepth);
        };
        if (!isRooted || m_diagram.boxes.size() + chain.size() > mostImpactBoxes || std::ranges::any_of(chain, isFull))
            return;
        std::ranges::reverse(chain);
        for (const Affected* step : chain)
            addStep(*step);
    }

    void addStep(const Affected& affected)
    {
        const Port port { static_cast<int>(m_diagram.boxes.size()) };
        ++m_drawnAtDepth[affected.depth];
        m_boxes.emplace(affected.entity, port.box);
        m_diagram.boxes.emplace_back(entityBox(m_graph, affected.entity)).mark
            = m_tests.contains(affected.entity) ? Mark::Test : Mark::Affected;
        if (affected.through == EntityId::None) {
            m_diagram.links.push_back(
                { .from = port, .to = { static_cast<int>(affected.deleted) }, .isCandidate = true });
            return;
        }
        Link& link = m_diagram.links.emplace_back(
            makeLink(m_graph, port, { m_boxes.at(affected.through) }, { affected.site }));
        if (m_graph.site(affected.site).to == affected.entity) {
            std::swap(link.from, link.to);
            link.isUpstream = true;
        }
    }

    const ProjectGraph& m_graph;
    const Impact& m_impact;
    std::set<EntityId> m_tests;
    std::size_t m_changesDrawn;
    std::unordered_map<EntityId, const Affected*> m_affected;
    std::map<EntityId, int> m_boxes;
    std::map<int, std::size_t> m_drawnAtDepth;
    Diagram m_diagram { .layout = Diagram::Layout::Rightward };
};

} // namespace

Diagram impactDiagram(const ProjectGraph& graph, const Impact& impact)
{
    return ImpactPicture(graph, impact).run();
}

} // namespace ontoscope::graph
