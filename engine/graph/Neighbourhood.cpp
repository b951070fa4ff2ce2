#include "engine/graph/Neighbourhood.h"

#include "engine/graph/Column.h"

#include <algorithm>
#include <array>

namespace ontoscope::graph {

namespace {

constexpr std::size_t pillsInCentre = 12;
constexpr std::string_view centreKey = "centre";

using SitesByEntity = std::map<EntityId, std::vector<SiteId>>;

/// Shows the most used of the members, in the order given.
void addMostUsed(Box& box, std::vector<std::pair<EntityId, std::size_t>> members)
{
    if (!box.isUnfolded && members.size() > pillsInCentre + 1) {
        std::ranges::stable_sort(members, std::greater(), &std::pair<EntityId, std::size_t>::second);
        box.folded = members.size() - pillsInCentre;
        members.resize(pillsInCentre);
        std::ranges::sort(members);
    }
    for (const auto& [member, uses] : members)
        box.pills.push_back({ member });
}

Port addCentre(Diagram& diagram, const ProjectGraph& graph, EntityId subject, const Tidying& tidying)
{
    const EntityId holder = graph[subject].isExternal() ? subject : graph.holderOf(subject);
    Box& box = diagram.boxes.emplace_back(entityBox(graph, holder));
    box.key = centreKey;
    box.isUnfolded = tidying.unfolded.contains(box.key);
    const std::span<const EntityId> members = graph.children(holder);
    if (holder == subject) {
        box.isActive = true;
        std::vector<std::pair<EntityId, std::size_t>> used;
        // What the outside uses tells more than what the type uses of its own.
        const auto isOutside = [&](SiteId id) { return !graph.isWithin(graph.site(id).from, holder); };
        for (const EntityId member : members) {
            const std::size_t outside = std::ranges::count_if(graph.incoming(member), isOutside);
            used.emplace_back(member, (outside * graph.sites().size()) + graph.incoming(member).size());
        }
        addMostUsed(box, std::move(used));
        return {};
    }
    Port port;
    for (const EntityId member : members) {
        if (box.isUnfolded && member != subject)
            box.pills.push_back({ member });
        if (graph.isWithin(subject, member)) {
            port.pill = static_cast<int>(box.pills.size());
            box.pills.push_back({ subject, true });
        }
    }
    box.folded = box.isUnfolded ? 0 : members.size() - 1;
    return port;
}

std::vector<Neighbour> groupByHolder(const ProjectGraph& graph, SitesByEntity sites)
{
    std::vector<Neighbour> neighbours;
    std::map<EntityId, std::size_t> places;
    for (auto& [id, found] : sites) {
        const EntityId holder = graph.holderOf(id);
        const auto [place, isNew] = places.emplace(holder, neighbours.size());
        if (isNew && holder == EntityId::None)
            neighbours.push_back({ .box = { .kind = Box::Kind::Externals, .key = "externals" } });
        else if (isNew)
            neighbours.push_back({ entityBox(graph, holder), graph[holder].isTestCode });
        neighbours[place->second].sites.emplace(id, std::move(found));
    }
    return neighbours;
}

/// An import says nothing new about a file in which something else uses the subject.
void dropRedundantImports(const ProjectGraph& graph, SitesByEntity& sites)
{
    std::set<FileId> usedIn;
    for (const auto& [id, found] : sites) {
        for (const SiteId site : found) {
            if (graph.site(site).kind != EdgeKind::Imports)
                usedIn.insert(graph.site(site).file);
        }
    }
    std::erase_if(sites, [&](const auto& entry) {
        return std::ranges::all_of(entry.second, [&](SiteId id) {
            return graph.site(id).kind == EdgeKind::Imports && usedIn.contains(graph.site(id).file);
        });
    });
}

std::vector<bool> filesIn(const ProjectGraph& graph, const FolderScope& folder)
{
    std::vector<bool> isInside(graph.snapshot().fileSlots());
    for (const FileId file : graph.snapshot().files())
        isInside[std::to_underlying(file)] = folder.contains(graph.folderOf(file));
    return isInside;
}

std::vector<Neighbour> groupByFolder(const ProjectGraph& graph, std::map<std::string_view, std::vector<SiteId>> sites)
{
    std::vector<Neighbour> neighbours;
    for (auto& [folder, found] : sites) {
        const std::string path(folder);
        Neighbour& neighbour
            = neighbours.emplace_back(Box { .kind = Box::Kind::Package, .key = path, .title = path, .folder = path });
        neighbour.isTest = std::ranges::all_of(found, [&](SiteId id) { return graph[graph.site(id).from].isTestCode; });
        neighbour.sites.emplace(EntityId::None, std::move(found));
    }
    return neighbours;
}

} // namespace

Diagram neighbourhood(const ProjectGraph& graph, EntityId subject, const Tidying& tidying)
{
    const Filter filter(graph, tidying);
    std::array<SitesByEntity, 5> sides;
    std::set<EntityId> filteredOut;
    const auto collect = [&](EntityId near, SiteId id, EntityId far, Side side, Side inheritanceSide) {
        const Site& site = graph.site(id);
        if (graph.isWithin(far, subject) || (site.kind == EdgeKind::Overrides && near != subject))
            return;
        const bool inherits = isInheritance(site.kind) && near == subject;
        // What a test uses is the point of looking at it, and a base is part of what a type is.
        const bool isEssential = (graph[subject].isTestCode && graph[far].isTestCode && !tidying.showTests)
            || (inherits && graph[far].isExternal());
        if (isEssential || filter.shows(site, far))
            sides.at(std::to_underlying(inherits ? inheritanceSide : side))[far].push_back(id);
        else
            filteredOut.insert(graph[far].isExternal() ? far : graph.holderOf(far));
    };
    for (const EntityId near : graph.subtree(subject)) {
        for (const SiteId id : graph.incoming(near))
            collect(near, id, graph.site(id).from, Side::Users, Side::Subtypes);
        for (const SiteId id : graph.outgoing(near))
            collect(near, id, graph.site(id).to, Side::Uses, Side::Bases);
    }
    dropRedundantImports(graph, sides.at(std::to_underlying(Side::Users)));

    Diagram diagram { .filteredOut = filteredOut.size() };
    const Port centre = addCentre(diagram, graph, subject, tidying);
    for (const Side side : { Side::Users, Side::Uses, Side::Bases, Side::Subtypes }) {
        addColumn(diagram, graph, tidying, groupByHolder(graph, std::move(sides.at(std::to_underlying(side)))),
            { side, centre, graph.folderOf(graph[subject].symbol.file),
                side >= Side::Bases || !graph[subject].holdsMembers() });
    }
    return diagram;
}

Diagram neighbourhood(const ProjectGraph& graph, const FolderScope& subject, const Tidying& tidying)
{
    const Filter filter(graph, tidying);
    const std::vector<bool> isInside = filesIn(graph, subject);
    std::map<std::string_view, std::vector<SiteId>> users;
    std::map<std::string_view, std::vector<SiteId>> uses;
    std::map<EntityId, std::size_t> used;
    std::set<std::string_view> filteredOut;
    for (SiteId id = 0; id < graph.sites().size(); ++id) {
        const Site& site = graph.site(id);
        const FileId target = site.needs;
        const bool leadsOut = isInside[std::to_underlying(site.file)];
        if (leadsOut == isInside[std::to_underlying(target)] || target == FileId::None)
            continue;
        const std::string_view far = graph.folderOf(leadsOut ? target : site.file);
        if (!filter.shows(site.from) || !filter.shows(site.to)) {
            filteredOut.insert(far);
            continue;
        }
        (leadsOut ? uses : users)[far].push_back(id);
        if (!leadsOut && !graph[site.to].isFile())
            ++used[graph[graph.holderOf(site.to)].isFile() ? site.to : graph.holderOf(site.to)];
    }

    Diagram diagram;
    diagram.filteredOut = std::ranges::count_if(
        filteredOut, [&](std::string_view folder) { return !users.contains(folder) && !uses.contains(folder); });
    Box& centre = diagram.boxes.emplace_back(Box { .kind = subject.isDeep ? Box::Kind::Folder : Box::Kind::Package,
        .key = std::string(centreKey),
        .title = subject.path,
        .folder = subject.path,
        .isUnfolded = tidying.unfolded.contains(std::string(centreKey)),
        .isActive = true });
    addMostUsed(centre, { used.begin(), used.end() });
    addColumn(diagram, graph, tidying, groupByFolder(graph, std::move(users)), { Side::Users, {}, subject.path });
    addColumn(diagram, graph, tidying, groupByFolder(graph, std::move(uses)), { Side::Uses, {}, subject.path });
    return diagram;
}

std::vector<SiteId> usesOf(const ProjectGraph& graph, const FolderScope& folder)
{
    const std::vector<bool> isInside = filesIn(graph, folder);
    std::vector<SiteId> uses;
    for (SiteId id = 0; id < graph.sites().size(); ++id) {
        const Site& site = graph.site(id);
        if (!isInside[std::to_underlying(site.file)] && isInside[std::to_underlying(site.needs)])
            uses.push_back(id);
    }
    return uses;
}

std::vector<SiteId> usesOf(const ProjectGraph& graph, EntityId id)
{
    std::vector<SiteId> uses;
    for (const EntityId member : graph[id].holdsMembers() ? graph.subtree(id) : std::vector { id }) {
        for (const SiteId site : graph.incoming(member)) {
            if (member == id || !graph.isWithin(graph.site(site).from, id))
                uses.push_back(site);
        }
    }
    std::ranges::sort(uses);
    return uses;
}

} // namespace ontoscope::graph
