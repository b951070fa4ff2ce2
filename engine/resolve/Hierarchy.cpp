#include "engine/resolve/Evaluator.h"
#include "engine/resolve/Resolver.h"

#include <algorithm>
#include <unordered_set>

namespace ontoscope {
namespace {

void addOnce(std::vector<Symbol>& symbols, Symbol symbol)
{
    if (symbol && !std::ranges::contains(symbols, symbol))
        symbols.push_back(symbol);
}

bool isStructural(const Evaluator& evaluator, Symbol type)
{
    return isAbstractType(evaluator.decl(type).kind) && evaluator.traits(type.file).structuralInterfaces;
}

/// The members of a name that one type declares, in its body or apart from it.
std::vector<Symbol> membersNamed(Evaluator& evaluator, Symbol type, Name name)
{
    std::vector<Symbol> members;
    for (const Symbol part : evaluator.identity().partsOf(type)) {
        const FileFacts& facts = evaluator.facts(part.file);
        for (const DeclId id : facts.declaredIn(facts[part.id].inner, facts.find(name)))
            addOnce(members, evaluator.identity().canonical({ part.file, id }));
    }
    Catalogue::Attachments scratch;
    const Catalogue::Attachments& attachments = evaluator.catalogue().attached(type.file, name, scratch);
    if (const auto found = attachments.find(type); found != attachments.end()) {
        for (const Catalogue::Attached& attached : found->second)
            addOnce(members, evaluator.identity().canonical(attached.member));
    }
    return members;
}

std::vector<Symbol> boundParameters(Evaluator& evaluator, Symbol function)
{
    return evaluator.parameters(evaluator.intern({ .kind = TypeKind::Function, .isBound = true, .symbol = function }));
}

/// Whether two functions take the same parameters, once the base's type arguments are filled in.
bool haveSameParameters(Evaluator& evaluator, Symbol member, Symbol inherited, const Bindings& bindings)
{
    const auto isSame = [&](Symbol left, Symbol right) {
        const TypeRef one = evaluator.valueOf(left);
        const TypeRef other = evaluator.substitute(evaluator.valueOf(right), bindings);
        if (!one->isKnown() || !other->isKnown()
            || (evaluator.isTypeParameter(one) && evaluator.isTypeParameter(other)))
            return true;
        return one->kind == other->kind && one->key == other->key
            && (one->symbol == other->symbol || !one->is(TypeKind::Instance)
                || evaluator.decl(one->symbol).name == NameId::None);
    };
    return std::ranges::equal(boundParameters(evaluator, member), boundParameters(evaluator, inherited), isSame);
}

bool canOverride(Evaluator& evaluator, Symbol member, Symbol inherited, const Bindings& bindings)
{
    const Decl& own = evaluator.decl(member);
    const Decl& base = evaluator.decl(inherited);
    const Traits& traits = evaluator.traits(member.file);
    const bool isRequirement = isAbstractType(evaluator.decl(evaluator.ownerOf(inherited)).kind);
    if (!own.spaces.has(base.spaces) || own.kind == DeclKind::Constructor || base.kind == DeclKind::TypeParameter
        || own.has(DeclFlag::Extends) || base.has(DeclFlag::Extends))
        return false;
    if (traits.structuralInterfaces)
        return isRequirement && isFunction(own.kind) && haveSameParameters(evaluator, member, inherited, bindings);
    if (!traits.overloading)
        return true;
    if (!isFunction(own.kind) || !isFunction(base.kind))
        return base.kind == DeclKind::Property || (isRequirement && base.kind == DeclKind::TypeAlias);
    return (isRequirement || !own.has(DeclFlag::Static))
        && (own.shape == base.shape || haveSameParameters(evaluator, member, inherited, bindings));
}

std::vector<Symbol> requiredMethods(Evaluator& evaluator, Symbol interface)
{
    std::vector<Symbol> methods;
    for (const TypeRef ancestor : evaluator.supertypes(evaluator.instance(interface))) {
        const FileFacts& facts = evaluator.facts(ancestor->symbol.file);
        for (const DeclId id : facts.declaredIn(facts[ancestor->symbol.id].inner)) {
            if (isFunction(facts[id].kind))
                methods.push_back({ ancestor->symbol.file, id });
        }
    }
    return methods;
}

bool hasMethods(Evaluator& evaluator, Symbol type, std::span<const Symbol> methods)
{
    const TypeRef instance = evaluator.instance(type);
    return !methods.empty() && std::ranges::all_of(methods, [&](Symbol method) {
        const Lookup found
            = evaluator.lookupMember({ method.file }, instance, evaluator.nameOf(method), Space::Callable);
        if (!found)
            return false;
        const Symbol own = found.hits.front().symbol;
        return own == method || canOverride(evaluator, own, method, {});
    });
}

/// A member of a block that names its bases implements those alone.
std::vector<TypeRef> typesAbove(Evaluator& evaluator, Symbol member, Symbol owner)
{
    const FileFacts& facts = evaluator.facts(member.file);
    const Decl& block = facts[facts[facts[member.id].scope].owner];
    std::vector<TypeRef> types;
    if (block.kind == DeclKind::Extension && !evaluator.traits(member.file).implicitSelf) {
        for (const ExprId base : facts[block.bases])
            types.push_back(evaluator.evaluateType({ member.file, base }));
    } else if (owner) {
        types = evaluator.supertypes(evaluator.selfInstance(owner));
        types.erase(types.begin());
    }
    std::erase_if(types, [](TypeRef type) { return !type->is(TypeKind::Instance); });
    return types;
}

} // namespace

std::vector<Symbol> Resolver::directBases(Symbol type)
{
    std::vector<Symbol> bases;
    for (const TypeRef base : m_evaluator->ancestry().writtenBases(canonical(type))) {
        if (base->is(TypeKind::Instance))
            addOnce(bases, base->symbol);
    }
    return bases;
}

std::vector<Symbol> Resolver::directSubtypes(Symbol type)
{
    if (m_withoutLibraries && !isLibraryFile(type.file))
        return m_withoutLibraries->directSubtypes(type);
    Evaluator& evaluator = *m_evaluator;
    type = canonical(type);
    const Name name = evaluator.nameOf(type);
    std::vector<Symbol> subtypes;
    for (const FileId file : snapshot().projectFiles()) {
        // Only a default import can name a type without spelling it.
        const bool mayRename = evaluator.traits(file).explicitExports;
        if (!mayRename
            && (!snapshot().stored(file).summary.mayMention(name) || evaluator.facts(file).find(name) == NameId::None))
            continue;
        const FileFacts& facts = evaluator.facts(file);
        for (const DeclId id : facts.decls()) {
            const Decl& decl = facts[id];
            const auto isIt = [&](ExprId base) { return evaluator.evaluateType({ file, base })->symbol == type; };
            if (decl.kind == DeclKind::TypeParameter || !std::ranges::any_of(facts[decl.bases], isIt))
                continue;
            const TypeRef extended = evaluator.evaluateType({ file, decl.owner });
            const bool standsForOwner = decl.kind == DeclKind::Extension && extended->is(TypeKind::Instance)
                && !evaluator.isTypeParameter(extended) && !evaluator.isExternal(extended->symbol);
            addOnce(subtypes, standsForOwner ? extended->symbol : canonical({ file, id }));
        }
    }
    const std::vector<Symbol> methods
        = isStructural(evaluator, type) ? requiredMethods(evaluator, type) : std::vector<Symbol>();
    if (methods.empty())
        return subtypes;
    const auto namesakes
        = [&](Symbol method) { return evaluator.catalogue().members(type.file, evaluator.nameOf(method)); };
    const Symbol rarest = std::ranges::min(methods, {}, [&](Symbol method) { return namesakes(method).size(); });
    for (const Symbol member : namesakes(rarest)) {
        const Symbol owner = evaluator.ownerOf(member);
        if (owner && owner != type && !evaluator.isExternal(owner) && !isAbstractType(evaluator.decl(owner).kind)
            && hasMethods(evaluator, owner, methods))
            addOnce(subtypes, owner);
    }
    return subtypes;
}

std::vector<Symbol> Resolver::overridden(Symbol member)
{
    Evaluator& evaluator = *m_evaluator;
    member = canonical(member);
    const Symbol owner = evaluator.ownerOf(member);
    const Name name = evaluator.nameOf(member);
    std::vector<Symbol> found;
    if (name.isEmpty() || isType(evaluator.decl(member).kind) || evaluator.decl(member).kind >= DeclKind::Parameter)
        return found;
    for (const TypeRef base : typesAbove(evaluator, member, owner)) {
        for (const Symbol inherited : membersNamed(evaluator, base->symbol, name)) {
            if (inherited != member && canOverride(evaluator, member, inherited, base->bindings))
                addOnce(found, inherited);
        }
    }
    if (!owner || !evaluator.traits(member.file).structuralInterfaces || isAbstractType(evaluator.decl(owner).kind))
        return found;
    for (const Symbol required : evaluator.catalogue().members(member.file, name)) {
        if (!evaluator.decl(required).has(DeclFlag::Abstract))
            continue;
        const Symbol interface = evaluator.ownerOf(required);
        if (interface && canOverride(evaluator, member, required, {})
            && hasMethods(evaluator, owner, requiredMethods(evaluator, interface)))
            addOnce(found, required);
    }
    return found;
}

std::vector<Symbol> Resolver::implementations(Symbol symbol)
{
    if (m_withoutLibraries && !isLibraryFile(symbol.file))
        return m_withoutLibraries->implementations(symbol);
    Evaluator& evaluator = *m_evaluator;
    symbol = canonical(symbol);
    std::vector<Symbol> found;
    if (!isType(evaluator.decl(symbol).kind)) {
        for (const Symbol member : evaluator.catalogue().members(symbol.file, evaluator.nameOf(symbol))) {
            if (!evaluator.isStub(member) && std::ranges::contains(overridden(member), symbol))
                addOnce(found, canonical(member));
        }
        return found;
    }
    std::unordered_set<Symbol> seen { symbol };
    found.push_back(symbol);
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Symbol subtype : directSubtypes(found[next])) {
            if (seen.insert(subtype).second)
                found.push_back(subtype);
        }
    }
    found.erase(found.begin());
    return found;
}

} // namespace ontoscope
