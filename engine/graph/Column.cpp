#include "engine/graph/Column.h"

#include <algorithm>

namespace ontoscope::graph {

namespace {

constexpr std::size_t pillsInColumn = 12;
constexpr std::size_t inheritanceLimit = 5;

using Members = std::vector<const Neighbour*>;

/// Neighbours that would fold together.
struct Part {
    Box::Kind kind {};
    std::string folder;
    Members members;
};

std::vector<SiteId> sitesOf(const Members& members)
{
    std::vector<SiteId> all;
    for (const Neighbour* member : members) {
        for (const auto& [entity, sites] : member->sites)
            all.insert(all.end(), sites.begin(), sites.end());
    }
    return all;
}

std::size_t weightOf(const Members& members)
{
    std::size_t weight = 0;
    for (const Neighbour* member : members) {
        for (const auto& [entity, sites] : member->sites)
            weight += sites.size();
    }
    return weight;
}

/// The most pills for one box that keeps the whole column short.
std::size_t pillLimitFor(const Members& members)
{
    const auto pillsWith = [&](std::size_t limit) {
        std::size_t pills = 0;
        for (const Neighbour* member : std::span(members).first(std::min(members.size(), columnLimit)))
            pills += std::min(limit, member->sites.size() - member->sites.count(member->box.entity));
        return pills;
    };
    std::size_t limit = pillsInColumn;
    while (limit > 1 && pillsWith(limit) > pillsInColumn)
        --limit;
    return limit;
}

std::string_view commonFolder(const Members& members)
{
    std::string_view common = members.front()->box.folder;
    for (const Neighbour* member : members) {
        while (!isInFolder(member->box.folder, common))
            common = parentFolder(common);
    }
    return common;
}

/// Always into several parts: tests apart, and the rest by the first folder in which they differ.
std::vector<Part> split(const Members& members)
{
    Members tests;
    Members others;
    for (const Neighbour* member : members)
        (member->isTest ? tests : others).push_back(member);
    if (others.empty())
        std::swap(tests, others);

    const std::size_t shared = commonFolder(others).size();
    std::map<std::string_view, Members> byFolder;
    for (const Neighbour* member : others) {
        const std::string_view folder = member->box.folder;
        byFolder[folder.substr(0, folder.find('/', shared + 1))].push_back(member);
    }
    std::vector<Part> parts;
    if (byFolder.size() == 1) {
        for (const Neighbour* member : others)
            parts.push_back({ .members = { member } });
    } else {
        for (const auto& [folder, inside] : byFolder)
            parts.push_back({ Box::Kind::FolderBundle, std::string(commonFolder(inside)), inside });
    }
    if (!tests.empty())
        parts.push_back({ Box::Kind::TestBundle, {}, tests });
    return parts;
}

class ColumnBuilder {
public:
    ColumnBuilder(Diagram& diagram, const ProjectGraph& graph, const Tidying& tidying, const ColumnOptions& options)
        : m_diagram(diagram)
        , m_graph(graph)
        , m_tidying(tidying)
        , m_options(options)
        , m_prefix(std::to_string(std::to_underlying(options.side)) + ":")
        , m_limit(options.side >= Side::Bases ? inheritanceLimit : columnLimit)
    {
    }

    void run(const std::vector<Neighbour>& neighbours)
    {
        Members project;
        Members externals;
        for (const Neighbour& neighbour : neighbours)
            (neighbour.box.kind == Box::Kind::Externals ? externals : project).push_back(&neighbour);
        m_pillLimit = pillLimitFor(project);
        place(project, m_prefix);
        place(externals, m_prefix);
    }

private:
    void place(const Members& members, const std::string& key)
    {
        if (members.size() <= m_limit) {
            for (const Neighbour* member : members)
                addBox(*member);
            return;
        }
        std::vector<Part> parts = split(members);
        keepHeaviest(parts);
        std::size_t room = m_limit - parts.size();
        const std::vector<bool> isOpen = openWhatFits(parts, room);
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const Part& part = parts[index];
            const std::string partKey = key + ">" + std::to_string(std::to_underlying(part.kind)) + part.folder;
            if (isOpen[index] || m_tidying.unfolded.contains(partKey))
                place(part.members, partKey);
            else
                addBundle(part, partKey);
        }
    }

    void keepHeaviest(std::vector<Part>& parts) const
    {
        if (parts.size() <= m_limit)
            return;
        std::ranges::stable_sort(parts, std::greater(),
            [&](const Part& part) { return std::pair(part.kind != Box::Kind::TestBundle, weightOf(part.members)); });
        Part rest { .kind = Box::Kind::RestBundle };
        for (const Part& part : std::span(parts).subspan(m_limit - 1))
            rest.members.insert(rest.members.end(), part.members.begin(), part.members.end());
        parts.resize(m_limit - 1);
        parts.push_back(std::move(rest));
    }

    std::vector<bool> openWhatFits(const std::vector<Part>& parts, std::size_t room) const
    {
        std::vector<std::size_t> order;
        for (std::size_t index = 0; index < parts.size(); ++index)
            order.push_back(index);
        std::ranges::stable_sort(order, {}, [&](std::size_t index) {
            const Part& part = parts[index];
            return std::tuple(part.kind == Box::Kind::TestBundle, !isInFolder(m_options.homeFolder, part.folder),
                part.members.size());
        });
        std::vector<bool> isOpen(parts.size());
        for (const std::size_t index : order) {
            const std::size_t extra = parts[index].members.size() - 1;
            isOpen[index] = extra <= room;
            room -= isOpen[index] ? extra : 0;
        }
        return isOpen;
    }

    void addBundle(const Part& part, const std::string& key)
    {
        m_diagram.boxes.push_back({ .kind = part.kind,
            .side = m_options.side,
            .key = key,
            .title = part.folder,
            .folder = part.folder,
            .folded = part.members.size() });
        link(Port::header, sitesOf(part.members));
    }

    /// So that the members that are folded away are those that tell least.
    std::vector<EntityId> callsFirst(const Neighbour& neighbour) const
    {
        std::vector<EntityId> entities;
        for (const auto& [entity, sites] : neighbour.sites)
            entities.push_back(entity);
        std::ranges::stable_sort(entities, {}, [&](EntityId entity) {
            const Site& first = m_graph.site(neighbour.sites.at(entity).front());
            return std::pair(first.isCandidate, first.kind);
        });
        return entities;
    }

    void addBox(const Neighbour& neighbour)
    {
        Box& box = m_diagram.boxes.emplace_back(neighbour.box);
        box.side = m_options.side;
        box.key.insert(0, m_prefix);
        box.isUnfolded = m_tidying.unfolded.contains(box.key);
        std::size_t limit = m_options.showsPills ? m_pillLimit : 0;
        if (box.kind == Box::Kind::Externals && m_options.side == Side::Uses)
            limit = 0;
        const std::size_t memberCount = neighbour.sites.size() - neighbour.sites.count(box.entity);
        // A badge for one more member would take the room of the member.
        if (box.isUnfolded || (limit > 0 && memberCount == limit + 1))
            limit = memberCount;

        std::vector<SiteId> own;
        std::vector<SiteId> folded;
        for (const EntityId entity : callsFirst(neighbour)) {
            const std::vector<SiteId>& sites = neighbour.sites.at(entity);
            if (entity == box.entity) {
                own = sites;
            } else if (box.pills.size() < limit) {
                box.pills.push_back({ entity });
                link(static_cast<int>(box.pills.size() - 1), sites);
            } else {
                ++box.folded;
                folded.insert(folded.end(), sites.begin(), sites.end());
            }
        }
        if (box.pills.empty())
            own.insert(own.end(), folded.begin(), folded.end());
        else
            link(Port::foldedPills, std::move(folded));
        link(Port::header, std::move(own));
    }

    void link(int pill, std::vector<SiteId> sites)
    {
        if (sites.empty())
            return;
        const Port port { static_cast<int>(m_diagram.boxes.size() - 1), pill };
        const bool leadsIn = m_options.side == Side::Users || m_options.side == Side::Subtypes;
        m_diagram.links.push_back(leadsIn ? makeLink(m_graph, port, m_options.centre, std::move(sites))
                                          : makeLink(m_graph, m_options.centre, port, std::move(sites)));
    }

    Diagram& m_diagram;
    const ProjectGraph& m_graph;
    const Tidying& m_tidying;
    const ColumnOptions& m_options;
    std::string m_prefix;
    std::size_t m_limit;
    std::size_t m_pillLimit = 0;
};

} // namespace

void addColumn(Diagram& diagram, const ProjectGraph& graph, const Tidying& tidying, std::vector<Neighbour> neighbours,
    const ColumnOptions& options)
{
    std::ranges::stable_sort(neighbours, {}, [&](const Neighbour& neighbour) {
        return std::tuple(neighbour.isTest, neighbour.box.folder != options.homeFolder, neighbour.box.folder);
    });
    ColumnBuilder(diagram, graph, tidying, options).run(neighbours);
}

} // namespace ontoscope::graph
