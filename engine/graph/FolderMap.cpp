#include "engine/graph/FolderMap.h"

#include "engine/graph/Cycles.h"

#include <algorithm>

namespace ontoscope::graph {

namespace {

constexpr std::size_t linksShownInFull = 8;
constexpr std::size_t linksFromEachBox = 2;
/// A link is faint if its box has one that is this many times as strong.
constexpr std::size_t faintness = 8;
constexpr std::size_t cycleLinksShown = 3;
constexpr std::size_t boxesInRow = 4;
constexpr int longestSpan = 3;

using Files = std::vector<FileId>;

class MapBuilder {
public:
    MapBuilder(const ProjectGraph& graph, const Tidying& tidying)
        : m_graph(graph)
        , m_tidying(tidying)
        , m_filter(graph, tidying)
        , m_boxOfFile(graph.snapshot().fileSlots(), -1)
    {
        m_diagram.layout = Diagram::Layout::Downward;
    }

    Diagram run()
    {
        Files files;
        for (const FileId file : m_graph.snapshot().projectFiles()) {
            if (m_filter.shows(entityOf(file)))
                files.push_back(file);
        }
        m_diagram.filteredOut = m_graph.snapshot().projectFiles().size() - files.size();
        if (!files.empty())
            open(files, -1, true);
        addLinks();
        stackInRows();
        dropDetours();
        return std::move(m_diagram);
    }

private:
    struct Child {
        Box box;
        Files files;
        std::size_t size = 0;
    };

    EntityId entityOf(FileId file) const { return m_graph.find({ file, DeclId::File }); }

    std::string_view commonFolder(const Files& files) const
    {
        std::string_view common = m_graph.folderOf(files.front());
        for (const FileId file : files) {
            while (!isInFolder(m_graph.pathOf(file), common))
                common = parentFolder(common);
        }
        return common;
    }

    /// A folder that holds only files opens into them; any other into its folders, and one box for its own files.
    std::vector<Child> childrenOf(const Files& files) const
    {
        const std::string_view folder = commonFolder(files);
        std::map<std::string_view, Files> parts;
        for (const FileId file : files) {
            const std::string_view inner = m_graph.folderOf(file);
            parts[inner.substr(0, inner.find('/', folder.size() + 1))].push_back(file);
        }
        std::vector<Child> children;
        for (const auto& [path, inside] : parts) {
            if (path == folder && (parts.size() == 1 || inside.size() == 1)) {
                for (const FileId file : inside)
                    children.push_back({ entityBox(m_graph, entityOf(file)), { file } });
                continue;
            }
            const std::string name(commonFolder(inside));
            children.push_back({ { .kind = path == folder ? Box::Kind::Package : Box::Kind::Folder,
                                     .key = path == folder ? folderKey(name) + "." : folderKey(name),
                                     .title = name.substr(std::min(name.size(), folder.size() + !folder.empty())),
                                     .folder = name,
                                     .folded = inside.size() },
                inside });
        }
        for (Child& child : children) {
            child.box.subtitle.clear();
            for (const FileId file : child.files)
                child.size += m_graph.snapshot().file(file).text.size();
        }
        return children;
    }

    void open(const Files& files, int group, bool isTop)
    {
        std::vector<Child> children = childrenOf(files);
        std::ranges::stable_sort(children, std::greater(), &Child::size);
        const std::string restKey = folderKey(commonFolder(files)) + "*";
        if (children.size() > mapLimit && !m_tidying.unfolded.contains(restKey)) {
            Child rest { { .kind = Box::Kind::RestBundle, .key = restKey, .folded = children.size() - mapLimit + 1 },
                {} };
            for (const Child& child : std::span(children).subspan(mapLimit - 1))
                rest.files.insert(rest.files.end(), child.files.begin(), child.files.end());
            children.resize(mapLimit - 1);
            children.push_back(std::move(rest));
        }
        for (Child& child : children) {
            // A map of `src` and `docs` would say nothing.
            const bool startsOpen = isTop && children.size() < 4 && &child == &children.front() && child.box.folded > 3;
            const bool canOpen = !child.box.isBundle() && child.box.folded > 0;
            if (canOpen && startsOpen != m_tidying.unfolded.contains(child.box.key))
                openAsGroup(child, group);
            else
                add(child, group);
        }
    }

    void openAsGroup(const Child& child, int parent)
    {
        m_diagram.groups.push_back({ child.box.key, child.box.folder, parent });
        open(child.files, static_cast<int>(m_diagram.groups.size() - 1), false);
    }

    void add(Child& child, int group)
    {
        for (const FileId file : child.files)
            m_boxOfFile[std::to_underlying(file)] = static_cast<int>(m_diagram.boxes.size());
        child.box.group = group;
        m_diagram.boxes.push_back(std::move(child.box));
    }

    void addLinks()
    {
        std::map<std::pair<int, int>, std::vector<SiteId>> sites;
        for (SiteId id = 0; id < m_graph.sites().size(); ++id) {
            const Site& site = m_graph.site(id);
            const int from = m_boxOfFile[std::to_underlying(site.file)];
            const int to = m_boxOfFile[std::to_underlying(site.needs)];
            if (from != to && from >= 0 && to >= 0 && m_filter.shows(site.from) && m_filter.shows(site.to))
                sites[{ from, to }].push_back(id);
        }
        std::vector<Link> links;
        for (auto& [ends, found] : sites)
            links.push_back(makeLink(m_graph, { ends.first }, { ends.second }, std::move(found)));
        std::ranges::stable_sort(links, std::greater(), [](const Link& link) { return link.sites.size(); });
        markCycles(links);
        keepStrongest(std::move(links));
    }

    /// A bundle is no real unit, so a cycle through one would be an artefact.
    void markCycles(std::vector<Link>& links)
    {
        std::vector<Arc> arcs;
        std::vector<Link*> linkOfArc;
        for (Link& link : links) {
            if (box(link.from).isBundle() || box(link.to).isBundle())
                continue;
            arcs.push_back({ link.from.box, link.to.box });
            linkOfArc.push_back(&link);
        }
        const Cycles cycles = findCycles(m_diagram.boxes.size(), arcs);
        for (std::size_t index = 0; index < arcs.size(); ++index)
            linkOfArc[index]->closesCycle = linkOfArc[index]->isUpstream = cycles.closesCycle[index];
        for (std::size_t index = 0; index < m_diagram.boxes.size(); ++index)
            m_diagram.boxes[index].mark = cycles.isInCycle[index] ? Mark::InCycle : Mark::None;
    }

    /// The strongest links of each box, but none that a chain of others implies: those are what tangles a map.
    void keepStrongest(std::vector<Link> links)
    {
        if (links.size() <= linksShownInFull) {
            m_diagram.links = std::move(links);
            return;
        }
        std::vector<Link>& kept = m_diagram.links;
        std::vector<Link> closing;
        std::vector<std::size_t> leaving(m_diagram.boxes.size());
        std::vector<std::size_t> arriving(m_diagram.boxes.size());
        const std::size_t total = links.size();
        std::vector<std::size_t> strongest(m_diagram.boxes.size());
        for (const Link& link : links)
            strongest[link.from.box] = std::max(strongest[link.from.box], link.sites.size());
        // Nearly everything depends on a bundle, which says little: a box keeps that link only if it has no other.
        std::ranges::stable_partition(
            links, [this](const Link& link) { return !box(link.from).isBundle() && !box(link.to).isBundle(); });
        for (Link& link : links) {
            if (link.closesCycle) {
                closing.push_back(std::move(link));
                continue;
            }
            const bool hasBundle = box(link.from).isBundle() || box(link.to).isBundle();
            const bool isFirstIn = arriving[link.to.box]++ == 0;
            const bool isStrong = link.sites.size() * faintness >= strongest[link.from.box]
                && leaving[link.from.box]++ < (hasBundle ? 1 : linksFromEachBox);
            if ((isStrong || isFirstIn) && !leads(link.to.box, link.from.box))
                kept.push_back(std::move(link));
        }
        for (std::size_t index = kept.size(); index-- > 0;) {
            if (leads(kept[index].from.box, kept[index].to.box, &kept[index]))
                kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(index));
        }
        std::erase_if(closing, [this](const Link& link) { return !leads(link.to.box, link.from.box); });
        closing.resize(std::min(closing.size(), cycleLinksShown));
        std::ranges::move(closing, std::back_inserter(kept));
        m_diagram.linksLeftOut = total - kept.size();
    }

    /// Whether the links kept so far lead from one box to another, without one of them.
    bool leads(int from, int to, const Link* without = nullptr) const
    {
        std::vector<int> reached { from };
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Link& link : m_diagram.links) {
                if (link.from.box == reached[next] && &link != without && !std::ranges::contains(reached, link.to.box))
                    reached.push_back(link.to.box);
            }
        }
        return std::ranges::contains(reached, to);
    }

    /// Each box lies above all that it depends on, in the lowest row that has room.
    void stackInRows()
    {
        std::vector<Box>& boxes = m_diagram.boxes;
        std::vector<int> waiting(boxes.size());
        std::vector<int> lowest(boxes.size());
        std::vector<int> users(boxes.size());
        for (const Link& link : m_diagram.links) {
            waiting[link.from.box] += link.closesCycle ? 0 : 1;
            users[link.to.box] += link.closesCycle ? 0 : 1;
        }
        const std::size_t width = std::max(boxesInRow, boxes.size() / 10);
        std::map<int, std::size_t> filled;
        for (std::size_t round = 0; round < boxes.size(); ++round) {
            // What others rest on goes first, so that the map stays low.
            const auto urgency = [&](const Box& candidate) {
                const auto index = &candidate - boxes.data();
                return std::tuple(candidate.level >= 0, waiting[index], lowest[index], -users[index]);
            };
            const auto next = static_cast<int>(std::ranges::min_element(boxes, {}, urgency) - boxes.begin());
            int level = lowest[next];
            while (filled[level] == width)
                ++level;
            ++filled[level];
            boxes[next].level = level;
            for (const Link& link : m_diagram.links) {
                if (link.to.box == next && !link.closesCycle) {
                    --waiting[link.from.box];
                    lowest[link.from.box] = std::max(lowest[link.from.box], level + 1);
                }
            }
        }
    }

    /// A link across many rows goes round them all and widens the map, so it stays only where a box needs it.
    void dropDetours()
    {
        std::vector<Link>& links = m_diagram.links;
        for (std::size_t index = links.size(); m_diagram.linksLeftOut > 0 && index-- > 0;) {
            const Link& link = links[index];
            const auto leavesAlso = [&](const Link& other) { return other.from == link.from && !other.closesCycle; };
            const auto meetsTarget = [&](const Link& other) { return other.from == link.to || other.to == link.to; };
            if (box(link.from).level - box(link.to).level > longestSpan && std::ranges::count_if(links, leavesAlso) > 1
                && std::ranges::count_if(links, meetsTarget) > 1) {
                links.erase(links.begin() + static_cast<std::ptrdiff_t>(index));
                ++m_diagram.linksLeftOut;
            }
        }
    }

    const Box& box(Port port) const { return m_diagram.boxes[port.box]; }

    const ProjectGraph& m_graph;
    const Tidying& m_tidying;
    Filter m_filter;
    std::vector<int> m_boxOfFile;
    Diagram m_diagram;
};

} // namespace

Diagram folderMap(const ProjectGraph& graph, const Tidying& tidying)
{
    return MapBuilder(graph, tidying).run();
}

std::string folderKey(std::string_view folder)
{
    return std::string(folder).append("/");
}

} // namespace ontoscope::graph
