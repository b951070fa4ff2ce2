#include "engine/queries/Outline.h"

#include "engine/queries/Symbols.h"

#include <algorithm>
#include <unordered_set>

namespace ontoscope {
namespace {

/// The nearest entity that a declaration is listed under, or the file.
DeclId listedUnder(const FileFacts& facts, DeclId id)
{
    do
        id = facts[id].parent;
    while (id != DeclId::None && !facts[id].isEntity());
    return id != DeclId::None ? id : DeclId::File;
}

void sortBySource(const FileFacts& facts, std::vector<Symbol>& symbols)
{
    std::ranges::stable_sort(symbols, {}, [&](Symbol symbol) { return facts[symbol.id].range.start; });
}

using ChildLists = std::unordered_map<DeclId, std::vector<Symbol>>;

/// Recurses no deeper than SyntaxTree::maximumDepth.
std::vector<OutlineItem> itemsUnder(const FileFacts& facts, ChildLists& children, DeclId parent)
{
    std::vector<OutlineItem> items;
    if (const auto found = children.find(parent); found != children.end()) {
        sortBySource(facts, found->second);
        for (const Symbol child : found->second)
            items.push_back({ child, itemsUnder(facts, children, child.id) });
    }
    return items;
}

/// The members and extensions, in all files that mention its name, that are attached to a type from outside.
std::vector<Symbol> attachedMembers(Resolver& resolver, Symbol type)
{
    const Snapshot& snapshot = resolver.snapshot();
    const Name name = snapshot.file(type.file).facts.nameOf(type.id);
    std::vector<Symbol> members;
    for (const FileId file : snapshot.projectFiles()) {
        const FileFacts& facts = snapshot.file(file).facts;
        if (facts.find(name) == NameId::None)
            continue;
        for (const DeclId id : facts.decls()) {
            const Decl& decl = facts[id];
            const bool isApart = decl.owner != ExprId::None || facts[decl.parent].kind == DeclKind::Extension;
            if (isApart && decl.isEntity() && resolver.canonical(parentEntity(resolver, { file, id })) == type)
                members.push_back({ file, id });
        }
    }
    return members;
}

} // namespace

std::vector<OutlineItem> outline(const Snapshot& snapshot, FileId file)
{
    const FileFacts& facts = snapshot.file(file).facts;
    ChildLists children;
    for (const DeclId id : facts.decls()) {
        if (id != DeclId::File && facts[id].isEntity())
            children[listedUnder(facts, id)].push_back({ file, id });
    }
    return itemsUnder(facts, children, DeclId::File);
}

std::vector<Symbol> lexicalChildren(const Snapshot& snapshot, Symbol parent)
{
    const FileFacts& facts = snapshot.file(parent.file).facts;
    std::vector<Symbol> children;
    for (const DeclId id : facts.decls()) {
        if (id != DeclId::File && facts[id].isEntity() && listedUnder(facts, id) == parent.id)
            children.push_back({ parent.file, id });
    }
    sortBySource(facts, children);
    return children;
}

std::vector<Symbol> memberEntities(Resolver& resolver, Symbol parent)
{
    const Snapshot& snapshot = resolver.snapshot();
    std::vector<Symbol> members;
    std::unordered_set<Symbol> seen;
    const auto add = [&](const std::vector<Symbol>& symbols) {
        for (const Symbol symbol : symbols) {
            if (const Symbol member = resolver.canonical(symbol); seen.insert(member).second)
                members.push_back(member);
        }
    };
    add(lexicalChildren(snapshot, parent));
    for (const Symbol part : resolver.declarationsOf(parent)) {
        if (part != parent && hasSource(snapshot, part))
            add(lexicalChildren(snapshot, part));
    }
    if (isType(snapshot.decl(parent).kind) || snapshot.decl(parent).kind == DeclKind::TypeAlias)
        add(attachedMembers(resolver, resolver.canonical(parent)));
    return members;
}

} // namespace ontoscope
