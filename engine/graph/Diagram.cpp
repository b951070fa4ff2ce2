#include "engine/graph/Diagram.h"

#include <algorithm>

namespace ontoscope::graph {

Filter::Filter(const ProjectGraph& graph, const Tidying& tidying)
    : m_graph(graph)
    , m_tidying(tidying)
    , m_hiddenFiles(graph.snapshot().fileSlots())
{
    for (const std::string& hidden : tidying.hidden) {
        if (const EntityId id = graph.findAnchor(hidden); id != EntityId::None)
            m_hiddenEntities.push_back(id);
        for (const FileId file : graph.snapshot().files()) {
            if (!hidden.empty() && isInFolder(graph.pathOf(file), hidden))
                m_hiddenFiles[std::to_underlying(file)] = true;
        }
    }
}

bool Filter::shows(EntityId id) const
{
    const Entity& entity = m_graph[id];
    if ((entity.isTestCode && !m_tidying.showTests) || (entity.isGenerated && !m_tidying.showGenerated)
        || (entity.isExternal() && !m_tidying.showExternals) || m_hiddenFiles[std::to_underlying(entity.symbol.file)])
        return false;
    return std::ranges::none_of(m_hiddenEntities, [&](EntityId hidden) { return m_graph.isWithin(id, hidden); });
}

Link makeLink(const ProjectGraph& graph, Port from, Port to, std::vector<SiteId> sites)
{
    Link link { .from = from, .to = to, .kind = EdgeKind::Overrides, .isCandidate = true, .sites = std::move(sites) };
    std::ranges::sort(link.sites);
    for (const SiteId id : link.sites) {
        link.kind = std::min(link.kind, graph.site(id).kind);
        link.isCandidate = link.isCandidate && graph.site(id).isCandidate;
    }
    return link;
}

Box entityBox(const ProjectGraph& graph, EntityId id)
{
    const Entity& entity = graph[id];
    Box box { .key = graph.anchorOf(id), .title = std::string(entity.name), .entity = id };
    if (entity.isExternal())
        return box;
    box.folder = graph.folderOf(entity.symbol.file);
    box.subtitle = entity.isFile() ? box.folder : graph.qualifiedName(entity.parent);
    // A test's title may begin with its suite's name.
    if (entity.kind == DeclKind::Test && box.title.starts_with(box.subtitle + '.'))
        box.title.erase(0, box.subtitle.size() + 1);
    return box;
}

} // namespace ontoscope::graph
