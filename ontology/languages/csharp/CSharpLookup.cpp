#include "ontology/languages/csharp/CSharpModules.h"
#include "ontology/languages/csharp/CSharpRules.h"

#include <algorithm>
#include <limits>

namespace ontoscope::csharp {
namespace {

const Projects& projectsOf(const Semantics& semantics, FileId file)
{
    return static_cast<const Projects&>(semantics.moduleMap(file));
}

/// The type or extension block that a member is written in.
Symbol holderOf(const Semantics& semantics, Symbol member)
{
    const FileFacts& facts = semantics.facts(member.file);
    ScopeId scope = facts[member.id].scope;
    if (facts[scope].kind == ScopeKind::Block && facts[member.id].has(DeclFlag::Extends))
        scope = facts[scope].parent;
    return { member.file, facts[scope].kind == ScopeKind::Type ? facts[scope].owner : DeclId::None };
}

/// In any of the type's parts.
bool isInside(const Semantics& semantics, ExprRef use, Symbol type)
{
    const FileFacts& facts = semantics.facts(use.file);
    const bool isPartial = semantics.decl(type).has(DeclFlag::Partial);
    for (ScopeId id = facts[use.id].scope; id != ScopeId::None; id = facts[id].parent) {
        const Symbol around { use.file, facts[id].owner };
        if (around == type
            || (isPartial && facts[id].kind == ScopeKind::Type && semantics.nameOf(around) == semantics.nameOf(type)))
            return true;
    }
    return false;
}

std::size_t writtenArity(const FileFacts& facts, ExprId name)
{
    const Expr& parent = facts[facts[name].parent];
    return parent.kind == ExprKind::Apply && parent.operand == name ? facts[parent.items()].size() : 0;
}

/// How far out from a use the first scope lies that is, or imports, something; -1 if none does.
template<typename Predicate>
int distanceToUsing(Semantics& semantics, ExprRef use, NamespaceKey enclosing, Predicate isWanted)
{
    const FileFacts& facts = semantics.facts(use.file);
    int distance = 0;
    for (ScopeId id = facts[use.id].scope; id != ScopeId::None; id = facts[id].parent) {
        if (facts[id].kind != ScopeKind::Namespace && facts[id].kind != ScopeKind::File)
            continue;
        if (semantics.namespaceOf({ use.file, id }) == enclosing)
            return distance;
        for (const ExprId source : facts[facts[id].wildcards]) {
            if (isWanted(semantics.evaluate({ use.file, source })))
                return distance + 1;
        }
        distance += 2;
    }
    for (const ExprRef source : projectsOf(semantics, use.file).globalUsings(use.file).written) {
        if (isWanted(semantics.evaluate(source)))
            return distance - 1;
    }
    return -1;
}

NamespaceKey keyOfPath(std::string_view path)
{
    NamespaceKey key = NamespaceKey::Global;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find('.'));
        key = nestedNamespace(key, part);
        path.remove_prefix(std::min(part.size() + 1, path.size()));
    }
    return key;
}

bool namesType(TypeRef value, Symbol type)
{
    return value->is(TypeKind::Meta) && value->items.front()->symbol == type;
}

int distanceToExtension(Semantics& semantics, ExprRef use, Symbol extension)
{
    const Symbol holder = holderOf(semantics, extension);
    const NamespaceKey home = semantics.namespaceOf({ holder.file, semantics.decl(holder).scope });
    const Symbol type = semantics.canonical(holder);
    const int distance = distanceToUsing(semantics, use, home,
        [&](TypeRef used) { return used->is(TypeKind::Module) ? used->key == home : namesType(used, type); });
    const auto isHome = [&](const ProjectFile::Using& used) { return keyOfPath(used.path) == home; };
    constexpr int outermost = 1000;
    if (distance < 0 && std::ranges::any_of(projectsOf(semantics, use.file).globalUsings(use.file).fromProject, isHome))
        return outermost;
    return distance;
}

bool admitsExtension(Semantics& semantics, ExprRef from, Symbol extension)
{
    const Expr& use = semantics.expr(from);
    const Symbol holder = holderOf(semantics, extension);
    if (!holder)
        return false;
    const Symbol type = semantics.canonical(holder);
    if (use.kind == ExprKind::Name) {
        return isInside(semantics, from, holder)
            || distanceToUsing(semantics, from, NamespaceKey::None, [&](TypeRef used) { return namesType(used, type); })
            >= 0;
    }
    return semantics.isStub(extension) || distanceToExtension(semantics, from, extension) >= 0
        || namesType(semantics.evaluate({ from.file, use.operand }), type);
}

/// A class does not inherit from its interfaces: what it lacks is in its base class, or is an extension.
bool reachesInterface(Semantics& semantics, ExprRef from)
{
    const Expr& use = semantics.expr(from);
    const TypeRef receiver = use.kind == ExprKind::Name ? semantics.selfAt({ from.file, use.scope })
                                                        : semantics.evaluate({ from.file, use.operand });
    if (!receiver->is(TypeKind::Instance))
        return true;
    const DeclKind kind = semantics.decl(receiver->symbol).kind;
    return kind != DeclKind::Class && kind != DeclKind::Struct;
}

bool hasActiveNamesake(const Semantics& semantics, Symbol type)
{
    const Decl& decl = semantics.decl(type);
    return std::ranges::any_of(semantics.project().declarationsNamed(semantics.nameOf(type)), [&](Symbol symbol) {
        const Decl& other = semantics.decl(symbol);
        return isType(other.kind) && other.shape == decl.shape && !other.has(DeclFlag::Inactive)
            && !(other.has(DeclFlag::Partial) && decl.has(DeclFlag::Partial))
            && semantics.moduleMap(type.file).reach(type.file, symbol) > 0;
    });
}

/// An extension method that is called by its bare name is given its receiver as an argument.
void unbindExtensions(Semantics& semantics, Lookup& lookup)
{
    for (Hit& hit : lookup.hits) {
        if (hit.type->isBound && semantics.decl(hit.symbol).has(DeclFlag::Extends))
            hit.type = semantics.valueOf(hit.symbol);
    }
}

/// A method of ours that can take the arguments hides those that it inherits from the standard library.
void hideInheritedOverloads(Semantics& semantics, ExprRef use, Lookup& lookup)
{
    const FileFacts& facts = semantics.facts(use.file);
    const ExprRef call { use.file, facts[use.id].parent };
    if (facts[call.id].kind != ExprKind::Call || facts[call.id].operand != use.id
        || !semantics.isStub(lookup.hits.back().symbol))
        return;
    const auto isOursAndFits = [&](const Hit& hit) {
        return !semantics.isStub(hit.symbol) && hit.type->is(TypeKind::Function) && semantics.accepts(hit.type, call);
    };
    if (std::ranges::any_of(lookup.hits, isOursAndFits))
        std::erase_if(lookup.hits, [&](const Hit& hit) { return semantics.isStub(hit.symbol); });
}

bool isCallable(Semantics& semantics, Symbol data)
{
    const TypeRef type = semantics.valueOf(data);
    return !type->is(TypeKind::Instance) || semantics.decl(type->symbol).has(specialForm)
        || stubName(semantics, type) == "Delegate";
}

Lookup lookupAs(Semantics& semantics, ExprRef use, Name name, Spaces spaces)
{
    const Expr& expr = semantics.expr(use);
    return expr.kind == ExprKind::Name
        ? semantics.lookupName(use, name, spaces)
        : semantics.lookupMember(use, semantics.evaluate({ use.file, expr.operand }), name, spaces);
}

/// A method's name that is not called means the overload that suits the delegate expected of it.
void chooseForDelegate(Semantics& semantics, ExprRef use, Lookup& lookup)
{
    // An argument helps to choose the call's overload, so only a call that has none can help in turn.
    const FileFacts& facts = semantics.facts(use.file);
    if (const Expr& parent = facts[facts[use.id].parent]; parent.kind == ExprKind::Call) {
        const Expr& callee = facts[parent.operand];
        const bool isNamed = callee.kind == ExprKind::Name || callee.kind == ExprKind::Member;
        if (isNamed && callee.spaces != Space::Type
            && lookupAs(semantics, { use.file, parent.operand }, facts[callee.name], callee.spaces).hits.size() != 1)
            return;
    }
    const TypeRef expected = semantics.expectedType(use);
    const auto misfits = [&](const Hit& hit) { return semantics.fit(use.file, hit.type, expected) == Fit::No; };
    if (!std::ranges::all_of(lookup.hits, misfits))
        std::erase_if(lookup.hits, misfits);
}

/// `<Using>` items of the project file.
Lookup lookupInProjectUsings(Semantics& semantics, ExprRef use, Name name)
{
    for (const ProjectFile::Using& used : projectsOf(semantics, use.file).globalUsings(use.file).fromProject) {
        if (!used.alias.empty() && used.alias != name.text)
            continue;
        const std::size_t dot = used.path.rfind('.');
        const bool isNamespace = !used.isStatic && used.alias.empty();
        const std::string_view path = used.path;
        const std::string_view outer = isNamespace ? path : path.substr(0, dot == std::string_view::npos ? 0 : dot);
        const TypeRef holder = semantics.intern({ .kind = TypeKind::Module, .key = keyOfPath(outer) });
        Lookup found = isNamespace ? semantics.lookupMember(use, holder, name, semantics.expr(use).spaces)
                                   : semantics.lookupMember({ use.file }, holder, path.substr(dot + 1), Space::Type);
        if (used.isStatic)
            found = found ? semantics.lookupMember(use, found.hits.front().type, name, semantics.expr(use).spaces)
                          : Lookup { Outcome::External };
        if (found || (used.isStatic && found.outcome == Outcome::External))
            return found;
    }
    return { Outcome::Absent };
}

/// In `Color Color`, the name is the type wherever the member after it is static.
void preferTypeOfSameName(Semantics& semantics, ExprRef use, Lookup& lookup)
{
    const FileFacts& facts = semantics.facts(use.file);
    const Hit& hit = lookup.hits.front();
    const Name name = facts.nameOf(use.id);
    const ExprId next { std::to_underlying(use.id) + 1 };
    if (std::to_underlying(next) >= facts.exprs().end() || facts[next].kind != ExprKind::Member
        || facts[next].operand != use.id)
        return;
    const TypeRef type = withoutNull(semantics, hit.type);
    if (!type->is(TypeKind::Instance) || semantics.nameOf(type->symbol) != name)
        return;
    const Lookup members = semantics.lookupMember({ use.file }, type, facts.nameOf(next), anySpace);
    const auto isStatic = [&](const Hit& member) {
        const Decl& decl = semantics.decl(member.symbol);
        return isType(decl.kind) || (decl.has(DeclFlag::Static) && !decl.has(DeclFlag::Extends));
    };
    if (members && std::ranges::all_of(members.hits, isStatic))
        lookup = semantics.lookupName(use, name, Space::Type);
}

/// A member hides a primary constructor's parameter, except in initialisers.
void preferMemberToParameter(Semantics& semantics, ExprRef use, Lookup& lookup)
{
    const FileFacts& facts = semantics.facts(use.file);
    const ScopeId home = semantics.decl(lookup.hits.front().symbol).scope;
    for (ScopeId id = facts[use.id].scope; id != ScopeId::None && id != home; id = facts[id].parent) {
        if (facts[id].parent != home || facts[id].kind != ScopeKind::Function)
            continue;
        const TypeRef self = semantics.selfAt({ use.file, home });
        if (Lookup member = semantics.lookupMember(use, self, facts.nameOf(use.id), facts[use.id].spaces))
            lookup = std::move(member);
    }
}

/// The label of a primary constructor's argument means the written parameter, not its implied twin.
void preferWrittenParameter(Semantics& semantics, Hit& hit)
{
    const FileFacts& facts = semantics.facts(hit.symbol.file);
    const Decl& twin = facts[hit.symbol.id];
    for (const DeclId id : facts.declaredIn(facts[twin.scope].parent, twin.name)) {
        if (facts[id].nameRange.start == twin.nameRange.start)
            hit.symbol.id = id;
    }
}

/// One foreign type may derive from another, so an extension of any could apply.
void offerExtensions(Semantics& semantics, ExprRef use, Lookup& lookup)
{
    const FileFacts& facts = semantics.facts(use.file);
    const Expr& call = facts[facts[use.id].parent];
    for (const Symbol member : semantics.membersNamed(use.file, facts.nameOf(use.id))) {
        const Decl& decl = semantics.decl(member);
        if (!decl.has(DeclFlag::Extends) || semantics.isStub(member) || !decl.spaces.has(facts[use.id].spaces)
            || semantics.moduleMap(use.file).reach(use.file, member) == 0
            || distanceToExtension(semantics, use, member) < 0)
            continue;
        const TypeRef owner = semantics.evaluateType({ member.file, decl.owner });
        const TypeRef receiver = semantics.evaluate({ use.file, facts[use.id].operand });
        const std::vector<TypeRef> line = semantics.supertypes(receiver);
        const bool mayDerive = std::ranges::contains(line, TypeKind::External, &Type::kind)
            && (owner->is(TypeKind::External) || semantics.isStub(owner->symbol));
        if (!mayDerive || !isFunction(decl.kind) || call.kind != ExprKind::Call)
            continue;
        const TypeRef function = semantics.intern({ .kind = TypeKind::Function, .isBound = true, .symbol = member });
        if (semantics.accepts(function, { use.file, facts[use.id].parent }))
            lookup.hits.push_back({ member, function });
    }
    if (lookup) {
        lookup.outcome = Outcome::Found;
        lookup.isUncertain = true;
    }
}

void explainMiss(Semantics& semantics, ExprRef use, Lookup& lookup)
{
    const FileFacts& facts = semantics.facts(use.file);
    const Expr& expr = facts[use.id];
    if (expr.kind == ExprKind::Name) {
        if (Lookup found = lookupInProjectUsings(semantics, use, facts[expr.name]); found.outcome != Outcome::Absent)
            lookup = std::move(found);
        // Referenced assemblies may add types to any namespace.
        else if (expr.spaces.has(Space::Type) && (lookup.outcome == Outcome::Absent || expr.spaces == Space::Type))
            lookup.outcome = Outcome::External;
        return;
    }
    if (expr.kind == ExprKind::Member && expr.role == Role::Call && lookup.outcome == Outcome::External)
        offerExtensions(semantics, use, lookup);
    if (expr.kind != ExprKind::Member || lookup.outcome != Outcome::Absent)
        return;
    const auto isForeign = [](TypeRef used) { return used->key == foreignNamespace || used->is(TypeKind::External); };
    const TypeRef receiver = semantics.evaluate({ use.file, expr.operand });
    const bool mayBeExtension = expr.spaces.has(Space::Callable) && receiver->is(TypeKind::Instance)
        && (distanceToUsing(semantics, use, NamespaceKey::None, isForeign) >= 0
            || !projectsOf(semantics, use.file).globalUsings(use.file).fromProject.empty());
    const bool isSuppliedToRecord = facts[expr.name] == Name("Deconstruct") || facts[expr.name] == Name("PrintMembers");
    if (mayBeExtension || isSuppliedToRecord || receiver->is(TypeKind::Module))
        lookup.outcome = Outcome::External;
}

} // namespace

CSharpRules::CSharpRules()
    : Rules({ .implicitSelf = true,
          .overloading = true,
          .inheritedOverloads = true,
          .constructionNamesConstructor = true,
          .namedArguments = true,
          .callMethod = "Invoke" })
{
}

void CSharpRules::adjustBases(Semantics& semantics, Symbol type, std::vector<TypeRef>& bases) const
{
    const Decl& decl = semantics.decl(type);
    if (decl.kind == DeclKind::Enum)
        bases.push_back(semantics.builtin(type.file, "System.Enum"));
    else if (decl.kind == DeclKind::Class && decl.has(specialForm))
        bases.push_back(semantics.builtin(type.file, "System.Delegate"));
    // Parts may be written in any order, but the base class is searched first.
    std::ranges::stable_partition(
        bases, [&](TypeRef base) { return base->symbol && semantics.decl(base->symbol).kind == DeclKind::Class; });
    if (const TypeRef root = semantics.builtin(type.file, "object"); root->symbol != type)
        bases.push_back(root);
}

TypeRef CSharpRules::adjustReceiver(Semantics& semantics, ExprRef from, TypeRef receiver) const
{
    return receiver->is(TypeKind::Tuple) ? semantics.builtin(from.file, tupleType, receiver->items) : receiver;
}

/// `a?.Size` is nullable, although we give it the type of `Size`.
TypeRef CSharpRules::nextReceiver(Semantics& semantics, ExprRef from, TypeRef receiver) const
{
    const Name name = semantics.facts(from.file).nameOf(from.id);
    const bool asksForNull = name == Name("Value") || name == Name("HasValue") || name == Name("GetValueOrDefault");
    if (!asksForNull || semantics.expr(from).kind != ExprKind::Member || !isValueType(semantics, receiver)
        || stubName(semantics, receiver) == "Nullable")
        return nullptr;
    return semantics.builtin(from.file, nullableType, { &receiver, 1 });
}

std::optional<Lookup> CSharpRules::findMember(Semantics&, ExprRef, TypeRef receiver, Name, Spaces spaces) const
{
    if (!receiver->is(TypeKind::Module) || (spaces.has(Space::Type) && receiver->key != foreignNamespace))
        return {};
    return Lookup { spaces.has(Space::Type) ? Outcome::External : Outcome::Absent };
}

bool CSharpRules::admits(Semantics& semantics, ExprRef from, Symbol member) const
{
    const Decl& decl = semantics.decl(member);
    if (decl.has(explicitImplementation))
        return false;
    const FileFacts& facts = semantics.facts(from.file);
    const Expr& use = facts[from.id];
    if (!from || use.kind > ExprKind::Member)
        return true;
    if (decl.has(DeclFlag::Extends) && !admitsExtension(semantics, from, member))
        return false;
    if (!use.isUse())
        return true;

    const std::size_t arity = writtenArity(facts, from.id);
    if (decl.kind == DeclKind::Namespace) {
        // A using directive imports the types of a namespace, not the namespaces in it.
        const NamespaceKey outer = semantics.namespaceOf({ member.file, decl.scope });
        ScopeId around = use.scope;
        while (use.kind == ExprKind::Name && around != ScopeId::None
            && semantics.namespaceOf({ from.file, around }) != outer)
            around = facts[around].parent;
        return arity == 0 && around != ScopeId::None;
    }
    if (isType(decl.kind) ? decl.shape % arityModulus != arity : arity > 0 && !isFunction(decl.kind))
        return false;
    if (isType(decl.kind) && decl.has(DeclFlag::Inactive) && !use.flags.has(inInactiveArm)
        && hasActiveNamesake(semantics, member))
        return false;
    const Symbol holder = holderOf(semantics, member);
    if (!holder)
        return true;
    if (isData(decl.kind) && use.role == Role::Call && !use.spaces.has(Space::Type) && !isCallable(semantics, member))
        return false;
    if (semantics.isStub(member))
        return true;
    if (decl.visibility == Visibility::Private && !isInside(semantics, from, holder))
        return false;
    return semantics.decl(holder).kind != DeclKind::Interface || reachesInterface(semantics, from);
}

void CSharpRules::adjustLookup(Semantics& semantics, ExprRef use, Lookup& lookup) const
{
    const Expr& expr = semantics.expr(use);
    if (expr.flags.has(attributeName)) {
        const std::string suffixed = std::string(semantics.facts(use.file)[expr.name].text) + "Attribute";
        Lookup found = lookupAs(semantics, use, std::string_view(suffixed), Space::Type);
        // A namesake that is no attribute class is not meant.
        const auto mayBeAttribute = [&](TypeRef base) { return !base->symbol; };
        if (found
            || (lookup
                && std::ranges::none_of(
                    semantics.supertypes(semantics.denoted(lookup.hits.front().type)), mayBeAttribute)))
            lookup = std::move(found);
    }
    if (!lookup) {
        explainMiss(semantics, use, lookup);
        return;
    }
    if (!lookup.hits.front().symbol)
        return;
    const Decl& best = semantics.decl(lookup.hits.front().symbol);
    if (expr.kind == ExprKind::Key && best.kind == DeclKind::Parameter && best.has(DeclFlag::Synthetic))
        preferWrittenParameter(semantics, lookup.hits.front());
    if (expr.kind == ExprKind::Name && best.kind == DeclKind::Parameter
        && holderOf(semantics, lookup.hits.front().symbol))
        preferMemberToParameter(semantics, use, lookup);
    if (expr.kind == ExprKind::Name && expr.spaces.has(Space::Type) && isData(best.kind))
        preferTypeOfSameName(semantics, use, lookup);
    if (expr.kind == ExprKind::Name && isFunction(best.kind))
        unbindExtensions(semantics, lookup);
    if (expr.role == Role::Read && isFunction(best.kind) && lookup.hits.size() > 1)
        chooseForDelegate(semantics, use, lookup);
    if (isFunction(best.kind) && !best.has(DeclFlag::Extends) && lookup.hits.size() > 1)
        hideInheritedOverloads(semantics, use, lookup);
    if (expr.kind == ExprKind::Member && best.has(DeclFlag::Extends) && lookup.hits.size() > 1) {
        std::ranges::stable_sort(lookup.hits, {}, [&](const Hit& hit) {
            return semantics.isStub(hit.symbol) ? std::numeric_limits<int>::max()
                                                : distanceToExtension(semantics, use, hit.symbol);
        });
    }
}

} // namespace ontoscope::csharp
