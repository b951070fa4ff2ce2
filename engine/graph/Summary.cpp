#include "engine/graph/Summary.h"

#include "ontology/languages/Language.h"

#include <algorithm>

namespace ontoscope::graph {

namespace {

std::vector<LanguageShare> languagesOf(const Snapshot& snapshot)
{
    std::vector<LanguageShare> shares;
    for (const FileId id : snapshot.projectFiles()) {
        const SourceFile& file = snapshot.file(id);
        auto share = std::ranges::find(shares, file.language->displayName, &LanguageShare::name);
        if (share == shares.end())
            share = shares.insert(share, { file.language->displayName });
        ++share->files;
        share->lines += file.text.lineCount() - (file.text.lineRange(file.text.lineCount() - 1).isEmpty() ? 1 : 0);
    }
    std::ranges::stable_sort(shares, std::greater(), &LanguageShare::lines);
    return shares;
}

std::size_t usersOf(const ProjectGraph& graph, EntityId id)
{
    std::size_t users = 0;
    FileId last {};
    for (const SiteId siteId : graph.incoming(id)) {
        const Site& site = graph.site(siteId);
        const bool counts = !site.isCandidate && site.kind < EdgeKind::Implements && !graph[site.from].isTestCode;
        if (counts && site.file != graph[id].symbol.file && std::exchange(last, site.file) != site.file)
            ++users;
    }
    return users;
}

bool isUnreferenced(const ProjectGraph& graph, EntityId id)
{
    const Entity& entity = graph[id];
    const Decl& decl = graph.snapshot().decl(entity.symbol);
    if (decl.visibility == Visibility::Public || entity.kind == DeclKind::Constructor || entity.isGenerated
        || decl.has(DeclFlag::Exported | DeclFlag::Override | DeclFlag::Inactive | DeclFlag::Forward))
        return false;
    if (graph[entity.parent].hasUnseenBase && decl.visibility != Visibility::Private)
        return false;
    const auto overrides = [&](SiteId site) { return graph.site(site).kind == EdgeKind::Overrides; };
    if (std::ranges::any_of(graph.outgoing(id), overrides))
        return false;
    for (const EntityId member : graph.subtree(id)) {
        const auto isOutside = [&](SiteId site) { return !graph.isWithin(graph.site(site).from, id); };
        if (std::ranges::any_of(graph.incoming(member), isOutside))
            return false;
    }
    return graph.unresolvedUsers(entity.name).empty();
}

} // namespace

Summary summarise(const ProjectGraph& graph)
{
    Summary summary { .languages = languagesOf(graph.snapshot()) };
    for (const EntityId id : graph.entities()) {
        const Entity& entity = graph[id];
        if (entity.isExternal() || entity.isTestCode)
            continue;
        const bool isEntryPoint = graph.snapshot().decl(entity.symbol).has(DeclFlag::EntryPoint);
        if (isEntryPoint)
            summary.entryPoints.push_back(id);
        if (!isType(entity.kind) && !isFunction(entity.kind))
            continue;
        if (const std::size_t users = entity.kind == DeclKind::Constructor ? 0 : usersOf(graph, id))
            summary.mostUsed.push_back({ id, users });
        else if (!isEntryPoint && graph.isComplete() && isUnreferenced(graph, id))
            summary.unreferenced.push_back(id);
    }
    std::ranges::stable_sort(summary.mostUsed, std::greater(), &UsedEntity::users);
    summary.mostUsed.resize(std::min(summary.mostUsed.size(), Summary::mostUsedLimit));
    return summary;
}

} // namespace ontoscope::graph
