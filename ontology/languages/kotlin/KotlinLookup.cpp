#include "ontology/languages/java/JvmModules.h"
#include "ontology/languages/java/JvmTypes.h"
#include "ontology/languages/kotlin/KotlinFacts.h"
#include "ontology/languages/kotlin/KotlinReceivers.h"
#include "ontology/languages/kotlin/KotlinRules.h"

#include <algorithm>

namespace ontoscope::kotlin {
namespace {

Lookup found(Semantics& semantics, Symbol symbol)
{
    return { Outcome::Found, { { symbol, semantics.valueOf(symbol) } } };
}

/// A lambda has no `it` where the function type takes nothing.
bool isUnusedIt(Semantics& semantics, Symbol symbol)
{
    const FileFacts& facts = semantics.facts(symbol.file);
    if (facts[symbol.id].kind != DeclKind::Parameter || !facts[symbol.id].has(itFlag))
        return false;
    const ExprRef lambda { symbol.file, facts[facts[facts[symbol.id].scope].owner].expression };
    const TypeRef signature = semantics.signatureOf(semantics.expectedType(lambda));
    return signature->isKnown() && semantics.parameters(signature).empty();
}

/// A local comes before the members of every receiver, however they are nested.
void preferLocal(Semantics& semantics, ExprRef use, Lookup& lookup)
{
    const Expr& expr = semantics.expr(use);
    const FileFacts& facts = semantics.facts(use.file);
    Symbol local = findLocal(semantics, use, expr.scope, expr.spaces);
    const Symbol innermost = local;
    while (local && isUnusedIt(semantics, local))
        local = findLocal(semantics, use, facts[facts[local.id].scope].parent, expr.spaces);
    if (!local || (lookup && std::ranges::contains(lookup.hits, local, &Hit::symbol) && local == innermost))
        return;
    if (expr.role != Role::Call || isCallable(semantics, use, semantics.valueOf(local)))
        lookup = found(semantics, local);
}

/// A constructor's `val name`, and `name` in `copy(name = …)`, are the property.
void preferProperty(Semantics& semantics, Lookup& lookup)
{
    Symbol& symbol = lookup.hits.front().symbol;
    const FileFacts& facts = semantics.facts(symbol.file);
    const Decl& decl = facts[symbol.id];
    if (decl.kind != DeclKind::Parameter || !decl.has(propertyFlag))
        return;
    for (const DeclId id : facts.declaredIn(facts[decl.scope].parent, decl.name)) {
        if (facts[id].kind == DeclKind::Property && facts[id].owner == ExprId::None)
            symbol.id = id;
    }
}

/// An array has most of the functions of a list.
Lookup findInArray(Semantics& semantics, ExprRef use, TypeRef receiver)
{
    if (!java::isArray(semantics, receiver))
        return {};
    const TypeRef element = semantics.typeArgument(receiver, 0);
    const TypeRef list = semantics.builtin(use.file, "java.util.List", { &element, 1 });
    return semantics.lookupMember(use, list, semantics.facts(use.file).nameOf(use.id), semantics.expr(use).spaces);
}

/// What `receiver.name` may mean besides a member or an extension of the receiver.
Lookup findBesideMembers(Semantics& semantics, ExprRef use, TypeRef receiver)
{
    const FileFacts& facts = semantics.facts(use.file);
    const Expr& expr = facts[use.id];
    const Name name = facts[expr.name];
    if (receiver->is(TypeKind::Meta)) {
        const TypeRef instance = receiver->items.front();
        const TypeRef other = java::isReferenced(semantics, use) ? instance : java::companionOf(semantics, instance);
        return other != nullptr ? semantics.lookupMember(use, other, name, expr.spaces) : Lookup();
    }
    if (Lookup inList = findInArray(semantics, use, receiver); inList || receiver->is(TypeKind::Module))
        return inList;

    // An extension under another name, or on something out of sight, and a value of the type `Receiver.() -> R`.
    Lookup lexical = semantics.lookupName(use, name, expr.spaces);
    const Symbol import { use.file, *facts.declaredIn(ScopeId::File, expr.name) };
    const bool isRenamed
        = import && facts[import.id].kind == DeclKind::Import && facts[facts[import.id].value].name != expr.name;
    const bool isOutOfSight = !receiver->isKnown()
        || std::ranges::any_of(
            semantics.supertypes(receiver), [](TypeRef type) { return !type->is(TypeKind::Instance); });
    std::erase_if(lexical.hits, [&](const Hit& hit) {
        const Decl& decl = semantics.decl(hit.symbol);
        if (!decl.has(DeclFlag::Extends))
            return !isData(decl.kind) || !hit.type->is(TypeKind::Function)
                || semantics.decl(hit.type->symbol).owner == ExprId::None;
        const TypeRef extended = semantics.evaluateType({ hit.symbol.file, decl.owner });
        const bool mayApply = !receiver->is(TypeKind::Instance) || !extended->is(TypeKind::Instance)
            || semantics.isStub(extended->symbol);
        return !isRenamed && (semantics.isStub(hit.symbol) || !isOutOfSight || !mayApply);
    });
    // The receiver may have a member of the name, which would win; an import of it shows that the extension is meant.
    lexical.isUncertain = lexical && semantics.decl(lexical.hits.front().symbol).has(DeclFlag::Extends)
        && facts[import.id].kind != DeclKind::Import;
    return lexical ? lexical : Lookup();
}

/// The companions of the superclasses are in scope too.
Lookup findInInheritedCompanions(Semantics& semantics, ExprRef use)
{
    const FileFacts& facts = semantics.facts(use.file);
    for (ScopeId scope = facts[use.id].scope; scope != ScopeId::None; scope = facts[scope].parent) {
        if (facts[scope].kind != ScopeKind::Type || facts[use.id].flags.has(ExprFlag::InHeader))
            continue;
        for (const TypeRef ancestor : semantics.supertypes(semantics.selfAt({ use.file, scope }))) {
            const TypeRef companion = java::companionOf(semantics, ancestor);
            if (Lookup member = companion != nullptr
                    ? semantics.lookupMember(use, companion, facts.nameOf(use.id), facts[use.id].spaces)
                    : Lookup())
                return member;
        }
    }
    return {};
}

/// The stubs leave out many extensions of the library's types, but none of Any or Enum.
bool hasUnlistedExtensions(Semantics& semantics, TypeRef receiver)
{
    if (receiver->is(TypeKind::Intersection))
        return std::ranges::any_of(
            receiver->items, [&](TypeRef item) { return hasUnlistedExtensions(semantics, item); });
    return std::ranges::any_of(semantics.supertypes(receiver), [&](TypeRef type) {
        const Name name = semantics.nameOf(type->symbol);
        return semantics.isStub(type->symbol) && name != "Object" && name != "Enum" && name != "Comparable"
            && name != "Serializable";
    });
}

/// An extension may come from any import that is out of sight.
Outcome meaningOfMissingMember(Semantics& semantics, ExprRef use, TypeRef receiver)
{
    const FileFacts& facts = semantics.facts(use.file);
    const Expr& expr = facts[use.id];
    if (receiver->is(TypeKind::Module) || expr.role == Role::Import)
        return Outcome::Absent;
    if (facts[*facts.declaredIn(ScopeId::File, expr.name)].kind == DeclKind::Import
        || hasUnlistedExtensions(semantics, receiver))
        return Outcome::External;
    const Receivers receivers = receiversAt(semantics, { use.file, expr.scope });
    const auto hidesMembers = [&](TypeRef type) {
        return semantics.lookupMember(use, type, facts[expr.name], expr.spaces).outcome != Outcome::Absent;
    };
    if (receivers.isUncertain || std::ranges::any_of(receivers.types, hidesMembers))
        return Outcome::NotFound;
    return java::meaningOfMiss(semantics, use.file);
}

void adjustMissingName(Semantics& semantics, ExprRef use, Lookup& lookup)
{
    if (Lookup inherited = findInInheritedCompanions(semantics, use)) {
        lookup = std::move(inherited);
        return;
    }
    if (semantics.expr(use).spaces == Space::Type)
        return;
    for (const TypeRef receiver : receiversAt(semantics, { use.file, semantics.expr(use).scope }).types) {
        if (Lookup member = findInArray(semantics, use, receiver)) {
            lookup = std::move(member);
            return;
        }
        if (lookup.outcome == Outcome::Absent && hasUnlistedExtensions(semantics, receiver))
            lookup.outcome = Outcome::External;
    }
}

void adjustMissingMember(Semantics& semantics, ExprRef use, Lookup& lookup)
{
    const TypeRef receiver = semantics.evaluate({ use.file, semantics.expr(use).operand });
    if (semantics.expr(use).flags.has(java::constructorFlag) || semantics.expr(use).spaces == Space::Type)
        return;
    if (Lookup other = findBesideMembers(semantics, use, receiver))
        lookup = std::move(other);
    else if (lookup.outcome == Outcome::Absent)
        lookup.outcome = meaningOfMissingMember(semantics, use, receiver);
}

/// For a call that a local of the same name cannot take.
Lookup lookUpPastLocals(Semantics& semantics, ExprRef use, ExprRef call)
{
    const FileFacts& facts = semantics.facts(use.file);
    const Name name = facts.nameOf(use.id);
    bool isOutOfSight = false;
    for (const TypeRef receiver : receiversAt(semantics, { use.file, facts[use.id].scope }).types) {
        Lookup member = semantics.lookupMember(call, receiver, name, Space::Callable);
        if (member)
            return member;
        isOutOfSight |= member.outcome != Outcome::Absent;
    }
    // The file's last wildcard is an expression at its top.
    const ExprRef top { use.file, facts[facts[ScopeId::File].wildcards].back() };
    Lookup outer = semantics.lookupName(top, name, Space::Callable);
    return outer || !isOutOfSight ? outer : Lookup();
}

bool constructs(Semantics& semantics, ExprRef call, TypeRef instance)
{
    if (!instance->is(TypeKind::Instance) || semantics.decl(instance->symbol).kind != DeclKind::Class
        || semantics.decl(instance->symbol).has(DeclFlag::Abstract))
        return false;
    const std::vector<Hit> constructors = java::constructorsOf(semantics, instance);
    if (constructors.empty())
        return semantics.expr(call).items() == ListId::None || semantics.isStub(instance->symbol);
    return std::ranges::any_of(
        constructors, [&](const Hit& constructor) { return semantics.accepts(constructor.type, call); });
}

/// `Name(…)` is a constructor, a function of that name, the companion's `invoke`, or makes an interface of a lambda.
void adjustConstruction(Semantics& semantics, ExprRef call, Lookup& lookup)
{
    const auto isType = [](const Hit& hit) { return hit.type->is(TypeKind::Meta); };
    const Hit type = *std::ranges::find_if(lookup.hits, isType);
    const TypeRef instance = type.type->items.front();
    const TypeRef companion = java::companionOf(semantics, instance);
    const bool hasRival = lookup.hits.size() > 1 || companion != nullptr
        || (instance->symbol && semantics.decl(instance->symbol).kind == DeclKind::Interface);
    if (!hasRival || constructs(semantics, call, instance)) {
        lookup.hits = { type };
    } else if (!std::ranges::all_of(lookup.hits, isType)) {
        std::erase_if(lookup.hits, isType);
    } else if (companion != nullptr && semantics.lookupMember(call, companion, "invoke", Space::Callable)) {
        lookup.hits = { { type.symbol, companion } };
    } else if (semantics.signatureOf(instance)->isKnown()) {
        lookup.hits = { { type.symbol, samConstructor(semantics, call.file, instance) } };
    }
}

} // namespace

bool isCallable(Semantics& semantics, ExprRef from, TypeRef type)
{
    if (type->is(TypeKind::External))
        return type->key == NamespaceKey::None;
    if (!type->is(TypeKind::Instance))
        return true;
    const auto isFunction = [](TypeRef ancestor) { return ancestor->is(TypeKind::Function); };
    return std::ranges::any_of(semantics.supertypes(type), isFunction)
        || semantics.lookupMember(java::useBehind(semantics, from), type, "invoke", Space::Callable);
}

/// What does not suit the call gives way to an extension, or to the same name further out.
void KotlinRules::adjustCallee(Semantics& semantics, ExprRef use, ExprRef call, Lookup& lookup)
{
    if (std::ranges::any_of(lookup.hits, [](const Hit& hit) { return hit.type->is(TypeKind::Meta); })) {
        adjustConstruction(semantics, call, lookup);
        return;
    }
    const auto suits = [&](const Hit& hit) {
        if (!isFunction(semantics.decl(hit.symbol).kind))
            return !isData(semantics.decl(hit.symbol).kind) || isCallable(semantics, use, hit.type);
        return !hit.type->is(TypeKind::Function) || semantics.accepts(hit.type, call);
    };
    if (std::ranges::any_of(lookup.hits, suits)) {
        const auto isFunctionHit
            = [&](const Hit& hit) { return isFunction(semantics.decl(hit.symbol).kind) && suits(hit); };
        if (lookup.hits.size() > 1 && std::ranges::any_of(lookup.hits, isFunctionHit))
            std::erase_if(lookup.hits, [&](const Hit& hit) { return isData(semantics.decl(hit.symbol).kind); });
        return;
    }
    if (semantics.expr(use).flags.has(java::constructorFlag))
        return;
    Lookup other = lookUpStrictly(semantics, use, call);
    // A strict lookup still meets the same local.
    if (other && other.hits.front().symbol == lookup.hits.front().symbol
        && semantics.decl(other.hits.front().symbol).has(DeclFlag::Local))
        other = lookUpPastLocals(semantics, use, call);
    if (other || (other.outcome != Outcome::Absent && !semantics.isStub(lookup.hits.front().symbol)))
        lookup = std::move(other);
}

void KotlinRules::adjustLookup(Semantics& semantics, ExprRef use, Lookup& lookup) const
{
    const Expr& expr = semantics.expr(use);
    if (expr.kind == ExprKind::Name && expr.spaces != Space::Type)
        preferLocal(semantics, use, lookup);
    if (const ExprRef call = java::callOf(semantics, use); call && lookup && expr.spaces != Space::Type)
        adjustCallee(semantics, use, call, lookup);
    if (!lookup && expr.kind == ExprKind::Name)
        adjustMissingName(semantics, use, lookup);
    else if (!lookup && expr.kind == ExprKind::Member)
        adjustMissingMember(semantics, use, lookup);
    adjustForPackages(semantics, use, lookup, true);
    if (lookup && lookup.hits.front().symbol)
        preferProperty(semantics, lookup);
    orderOverloads(semantics, use, lookup);
    chooseReferenced(semantics, use, lookup);
}

} // namespace ontoscope::kotlin
