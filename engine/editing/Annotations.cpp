#include "engine/editing/Annotations.h"

#include "engine/queries/References.h"

#include <algorithm>

namespace ontoscope {
namespace {

std::string counted(std::size_t count, const std::string& noun)
{
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

} // namespace

std::vector<ImportLink> importLinks(Resolver& resolver, FileId file)
{
    const FileFacts& facts = resolver.snapshot().file(file).facts;
    std::vector<ImportLink> links;
    for (const ExprId id : facts.exprs()) {
        if (!facts[id].isUse() || (facts[id].kind != ExprKind::Module && facts[id].role != Role::Import))
            continue;
        const Resolution resolution = resolver.resolveInProject({ file, id });
        if (resolution.certainty != Certainty::Exact || resolution.targets.empty())
            continue;
        const Symbol target = resolution.targets.front();
        if (target.id == DeclId::File || facts[id].kind == ExprKind::Module)
            links.push_back({ facts.rangeOf(id), target.file });
    }
    std::ranges::sort(links, {}, &ImportLink::range);
    return links;
}

std::vector<Symbol> countedDeclarations(const Snapshot& snapshot, FileId file)
{
    const FileFacts& facts = snapshot.file(file).facts;
    std::vector<Symbol> symbols;
    for (const DeclId id : facts.decls()) {
        const Decl& decl = facts[id];
        const bool isCalledFromOutside = decl.has(DeclFlag::Test | DeclFlag::EntryPoint);
        if (decl.isEntity() && (isType(decl.kind) || isFunction(decl.kind)) && !isCalledFromOutside)
            symbols.push_back({ file, id });
    }
    std::ranges::stable_sort(symbols, {}, [&facts](Symbol symbol) { return facts[symbol.id].nameRange; });
    return symbols;
}

std::string referenceCountText(const References& references)
{
    const std::size_t exact = std::ranges::count(references.found, Certainty::Exact, &Reference::certainty);
    std::string text = counted(exact, "reference");
    if (references.found.size() > exact)
        text += ", " + counted(references.found.size() - exact, "candidate");
    if (exact == 0 && references.unknown > 0)
        text += ", " + counted(references.unknown, "unresolved namesake");
    return text;
}

} // namespace ontoscope
