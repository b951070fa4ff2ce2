#include "engine/queries/Navigation.h"

#include "engine/queries/DocLinks.h"

#include <algorithm>

namespace ontoscope {
namespace {

/// Gives each target of the name to `expand`, and keeps what comes back once, unless it is in a stub.
std::vector<Target> collect(
    Resolver& resolver, const NameAt& name, bool exactOnly, const std::function<std::vector<Symbol>(Symbol)>& expand)
{
    const bool isGuess = name.resolution.certainty == Certainty::Candidates;
    std::vector<Target> targets;
    if (isGuess && exactOnly)
        return targets;
    for (const Symbol target : name.resolution.targets) {
        for (const Symbol symbol : expand(target)) {
            if (hasSource(resolver.snapshot(), symbol) && !std::ranges::contains(targets, symbol, &Target::symbol))
                targets.push_back({ symbol, isGuess ? Certainty::Candidates : Certainty::Exact });
        }
    }
    return targets;
}

/// Recurses no deeper than the evaluator lets a type grow.
void addTypeSymbols(Resolver& resolver, TypeRef type, std::vector<Symbol>& symbols)
{
    const Snapshot& snapshot = resolver.snapshot();
    const bool isNamed = type->is(TypeKind::Instance) || type->is(TypeKind::Module) || type->is(TypeKind::Projection);
    if (isNamed && hasSource(snapshot, type->symbol)) {
        symbols.push_back(resolver.canonical(type->symbol));
        return;
    }
    for (const TypeRef item : type->items)
        addTypeSymbols(resolver, item, symbols);
    for (const Binding& binding : type->bindings)
        addTypeSymbols(resolver, binding.type, symbols);
}

NameAt linkAt(Resolver& resolver, FileId file, std::uint32_t offset)
{
    std::vector<DocLink> links = docLinksIn(resolver, file, [offset](Range name) { return name.touches(offset); });
    if (links.empty())
        return {};
    DocLink& link = links.front();
    const bool isOwn = isInProject(resolver.snapshot(), link.targets.front());
    return { .range = link.range,
        .resolution = { isOwn ? Certainty::Exact : Certainty::External, std::move(link.targets) } };
}

} // namespace

NameAt nameAt(Resolver& resolver, FileId file, std::uint32_t offset)
{
    const FileFacts& facts = resolver.snapshot().file(file).facts;
    ExprId use = facts.useAt(offset);
    DeclId declaration = facts.declarationAt(offset);
    if (use != ExprId::None && declaration != DeclId::None) {
        // Where one name ends and another starts, the caret points at the later one.
        const Range used = facts.rangeOf(use);
        const Range declared = facts[declaration].nameRange;
        if (used.end <= declared.start || (used.start > declared.start && !used.contains(offset)))
            use = ExprId::None;
        else if (declared.end <= used.start)
            declaration = DeclId::None;
    }

    if (use == ExprId::None && declaration == DeclId::None)
        return linkAt(resolver, file, offset);

    NameAt name;
    if (declaration != DeclId::None) {
        name.declaration = { file, declaration };
        name.range = facts[declaration].nameRange;
    }
    if (use != ExprId::None) {
        name.use = { file, use };
        name.range = facts.rangeOf(use);
        name.resolution = resolver.resolve(name.use);
    } else if (facts[declaration].kind == DeclKind::Import && facts[declaration].value != ExprId::None) {
        name.resolution = resolver.resolve({ file, facts[declaration].value });
    }
    const bool isExternalImport
        = name.resolution.certainty == Certainty::External && facts[declaration].kind == DeclKind::Import;
    if (name.declaration && name.resolution.targets.empty() && !isExternalImport)
        name.resolution = { isLibraryFile(file) ? Certainty::External : Certainty::Exact,
            { resolver.canonical(name.declaration) } };
    return name;
}

std::vector<Target> definitions(Resolver& resolver, const NameAt& name, bool exactOnly)
{
    const Snapshot& snapshot = resolver.snapshot();
    return collect(resolver, name, exactOnly, [&](Symbol target) {
        // The stub that describes it is its declaration.
        if (const std::vector<Symbol> originals = resolver.originalsOf(target); !originals.empty())
            return std::vector { originals.front() };
        std::vector<Symbol> parts { target };
        if (snapshot.decl(target).has(DeclFlag::Partial)) {
            for (const Symbol part : resolver.declarationsOf(target))
                parts.push_back(part);
        }
        return parts;
    });
}

std::vector<Target> declarations(Resolver& resolver, const NameAt& name, bool exactOnly)
{
    return collect(resolver, name, exactOnly, [&](Symbol target) {
        std::vector<Symbol> forward = resolver.declarationsOf(target);
        std::erase_if(forward, [&](Symbol symbol) { return !resolver.snapshot().decl(symbol).has(DeclFlag::Forward); });
        return forward.empty() ? std::vector { target } : forward;
    });
}

std::vector<Target> typeDefinitions(Resolver& resolver, const NameAt& name, bool exactOnly)
{
    Semantics& semantics = resolver.semantics();
    return collect(resolver, name, exactOnly, [&](Symbol target) {
        const bool isUseExact = name.use && name.resolution.certainty != Certainty::Candidates;
        const bool isKey = name.use && semantics.expr(name.use).kind == ExprKind::Key;
        TypeRef type = isUseExact && !isKey ? semantics.evaluate(name.use) : semantics.valueOf(target);
        if (type->is(TypeKind::Overloads))
            type = semantics.valueOf(target);
        if (type->is(TypeKind::Function))
            type = semantics.callResult(type);
        std::vector<Symbol> symbols;
        addTypeSymbols(resolver, type, symbols);
        return symbols;
    });
}

std::vector<Target> implementations(Resolver& resolver, const NameAt& name, bool exactOnly)
{
    return collect(resolver, name, exactOnly, [&](Symbol target) { return resolver.implementations(target); });
}

} // namespace ontoscope
