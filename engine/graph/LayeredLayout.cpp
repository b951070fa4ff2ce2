#include "engine/graph/LayeredLayout.h"

#include <gvc.h>

#include <algorithm>
#include <array>
#include <bit>
#include <sstream>
#include <tuple>
#include <utility>

extern "C" Q_DECL_IMPORT gvplugin_library_t gvplugin_core_LTX_library;
extern "C" Q_DECL_IMPORT gvplugin_library_t gvplugin_dot_layout_LTX_library;

namespace ontoscope::graph {

namespace {

constexpr double pointsPerInch = 72;

/// A graph that Graphviz has read and laid out. It holds the library's lock.
class LaidOutGraph {
public:
    explicit LaidOutGraph(const std::string& dot)
        : m_lock(mutex())
        , m_graph(agmemread(dot.c_str()))
        , m_isLaidOut(m_graph != nullptr && gvLayout(context(), m_graph, "dot") == 0)
    {
    }
    LaidOutGraph(const LaidOutGraph&) = delete;
    LaidOutGraph& operator=(const LaidOutGraph&) = delete;
    ~LaidOutGraph()
    {
        if (m_isLaidOut)
            gvFreeLayout(context(), m_graph);
        if (m_graph != nullptr)
            agclose(m_graph);
    }

    /// Null if it could not be read or laid out.
    Agraph_t* get() const { return m_isLaidOut ? m_graph : nullptr; }

    static GVC_t* context()
    {
        // The plugins for SVG and for the layout are linked in, so Graphviz looks for none on disk.
        static const std::array<lt_symlist_t, 3> plugins {
            { { "gvplugin_core_LTX_library", &gvplugin_core_LTX_library },
                { "gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library }, {} }
        };
        static const std::unique_ptr<GVC_t, int (*)(GVC_t*)> shared(gvContextPlugins(plugins.data(), 0), gvFreeContext);
        // Text is measured by Graphviz's own tables, and it would warn of every letter that they lack.
        agseterr(AGERR);
        return shared.get();
    }

private:
    static std::mutex& mutex()
    {
        static std::mutex shared;
        return shared;
    }

    std::scoped_lock<std::mutex> m_lock;
    Agraph_t* m_graph;
    bool m_isLaidOut;
};

void writeGroup(std::ostream& dot, const Diagram& diagram, std::span<const QSizeF> sizes, int group)
{
    for (std::size_t index = 0; index < diagram.boxes.size(); ++index) {
        if (diagram.boxes[index].group == group) {
            dot << 'n' << index << "[width=" << sizes[index].width() / pointsPerInch
                << ",height=" << sizes[index].height() / pointsPerInch << "];";
        }
    }
    for (std::size_t index = 0; index < diagram.groups.size(); ++index) {
        if (diagram.groups[index].parent == group) {
            // The label only keeps room for the title that the view draws.
            dot << "subgraph cluster" << index << "{margin=12;label=\" \";fontsize=12;";
            writeGroup(dot, diagram, sizes, static_cast<int>(index));
            dot << '}';
        }
    }
}

/// Graphviz ranks each group by the links inside it. Where none holds a box of a map in its row, an unseen one does.
void writeSupports(std::ostream& dot, const Diagram& diagram)
{
    const std::vector<Box>& boxes = diagram.boxes;
    std::vector<int> borne(boxes.size());
    for (int index = 0; std::cmp_less(index, boxes.size()); ++index) {
        const Box& box = boxes[index];
        const auto canBear
            = [&](const Box& other) { return other.level < box.level && (box.group < 0 || other.group == box.group); };
        const auto holdsIt = [&](const Link& link) {
            return link.isUpstream ? link.to.box == index && canBear(boxes[link.from.box])
                                   : link.from.box == index && canBear(boxes[link.to.box]);
        };
        const auto below = std::ranges::min_element(boxes, {}, [&](const Box& other) {
            return std::tuple(!canBear(other), -other.level, other.group != box.group, borne[&other - boxes.data()]);
        });
        if (!canBear(*below) || std::ranges::any_of(diagram.links, holdsIt))
            continue;
        ++borne[below - boxes.begin()];
        dot << 'n' << index << "->n" << below - boxes.begin() << "[style=invis,minlen=" << box.level - below->level
            << "];";
    }
}

/// Holds numbers only: no name reaches Graphviz.
std::string describe(const Diagram& diagram, std::span<const QSizeF> sizes)
{
    std::ostringstream dot;
    dot.imbue(std::locale::classic());
    dot << "digraph{mclimit=2;nslimit=" << (diagram.boxes.size() <= 60 ? 200 : 8) << ';'
        << (diagram.layout == Diagram::Layout::Rightward ? "rankdir=LR;nodesep=0.12;ranksep=0.45;"
                                                         : "nodesep=0.16;ranksep=0.38;")
        << "node[shape=box,fixedsize=true,label=\"\"];edge[dir=none];";
    writeGroup(dot, diagram, sizes, -1);
    for (std::size_t index = 0; index < diagram.links.size(); ++index) {
        const Link& link = diagram.links[index];
        const int upper = (link.isUpstream ? link.to : link.from).box;
        const int lower = (link.isUpstream ? link.from : link.to).box;
        dot << 'n' << upper << "->n" << lower << "[key=e" << index
            << ",weight=" << std::bit_width(link.sites.size() + 1)
            << ",minlen=" << std::max(1, diagram.boxes[upper].level - diagram.boxes[lower].level) << "];";
    }
    writeSupports(dot, diagram);
    dot << '}';
    return dot.str();
}

QPointF flipped(pointf point)
{
    return { point.x, -point.y };
}

std::vector<QPointF> curveOf(Agedge_t* edge)
{
    std::vector<QPointF> points;
    if (edge == nullptr || ED_spl(edge) == nullptr)
        return points;
    for (const pointf point : std::span(ED_spl(edge)->list->list, ED_spl(edge)->list->size))
        points.push_back(flipped(point));
    return points;
}

std::string numbered(const char* prefix, std::size_t number)
{
    return prefix + std::to_string(number);
}

} // namespace

std::optional<LayeredLayout> layOutInLayers(const Diagram& diagram, std::span<const QSizeF> sizes)
{
    const LaidOutGraph laidOut(describe(diagram, sizes));
    Agraph_t* graph = laidOut.get();
    if (graph == nullptr)
        return std::nullopt;

    LayeredLayout layout;
    std::vector<Agnode_t*> nodes;
    for (const QSizeF size : sizes) {
        nodes.push_back(agnode(graph, numbered("n", nodes.size()).data(), 0));
        layout.boxes.emplace_back(QPointF(), size).moveCenter(flipped(ND_coord(nodes.back())));
    }
    std::vector<Agraph_t*> clusters;
    for (const Group& group : diagram.groups) {
        Agraph_t* parent = group.parent < 0 ? graph : clusters[group.parent];
        clusters.push_back(agsubg(parent, numbered("cluster", clusters.size()).data(), 0));
        const boxf bounds = GD_bb(clusters.back());
        layout.groups.push_back(QRectF(flipped(bounds.LL), flipped(bounds.UR)).normalized());
    }
    for (const Link& link : diagram.links) {
        Agnode_t* tail = nodes[(link.isUpstream ? link.to : link.from).box];
        Agnode_t* head = nodes[(link.isUpstream ? link.from : link.to).box];
        layout.links.push_back(curveOf(agedge(graph, tail, head, numbered("e", layout.links.size()).data(), 0)));
        if (link.isUpstream)
            std::ranges::reverse(layout.links.back());
    }
    return layout;
}

std::optional<std::string> renderSvg(const std::string& dot)
{
    const LaidOutGraph laidOut(dot);
    char* data = nullptr;
#if GRAPHVIZ_MAJOR_VERSION >= 13
    std::size_t size = 0;
#else
    unsigned size = 0;
#endif
    if (laidOut.get() == nullptr || gvRenderData(LaidOutGraph::context(), laidOut.get(), "svg", &data, &size) != 0)
        return std::nullopt;
    const std::unique_ptr<char, void (*)(char*)> owner(data, gvFreeRenderData);
    return std::string(data, size);
}

} // namespace ontoscope::graph
