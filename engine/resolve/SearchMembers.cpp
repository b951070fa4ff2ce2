#include "engine/resolve/Evaluator.h"
#include "engine/resolve/Inference.h"
#include "engine/resolve/Search.h"

#include <algorithm>

namespace ontoscope {
namespace {

/// How often a search moves on to another receiver, as through nested smart pointers.
constexpr int maximumHops = 8;

} // namespace

TypeRef memberValue(Evaluator& evaluator, Symbol member, Bindings bindings, TypeRef receiver, bool isBound)
{
    const Decl& decl = evaluator.decl(member);
    receiver = evaluator.withPointers(receiver, 0);
    bindType(bindings, {}, receiver);
    if (decl.kind == DeclKind::TypeAlias && decl.type == ExprId::None) {
        if (const TypeRef given = boundType(bindings, member))
            return evaluator.meta(given);
        return evaluator.meta(
            evaluator.intern({ .kind = TypeKind::Projection, .symbol = member, .items = { receiver } }));
    }
    const TypeRef value = evaluator.valueOf(member);
    if (!value->is(TypeKind::Function) || value->symbol != member)
        return evaluator.substitute(value, bindings);
    Type function = *value;
    function.isBound |= isBound;
    function.bindings = std::move(bindings);
    const TypeRef bound = evaluator.intern(std::move(function));
    return bound->isKnown() ? bound : value;
}

Lookup Search::inReceiver(TypeRef type)
{
    if (!receiver(type))
        extensions(m_evaluator.rules(m_from.file).adjustReceiver(m_evaluator, m_from, type));
    if (type->is(TypeKind::Instance) && m_whenMissing == Outcome::Absent
        && m_evaluator.traits(m_from.file).dynamicMembers)
        m_whenMissing = Outcome::NotFound;
    return finish();
}

Lookup Search::inSupertypes(TypeRef instance)
{
    members(instance, false, 1);
    return finish();
}

Lookup Search::inExtensions(TypeRef type)
{
    extensions(m_evaluator.rules(m_from.file).adjustReceiver(m_evaluator, m_from, type));
    return finish();
}

bool Search::receiver(TypeRef type)
{
    const Rules& rules = m_evaluator.rules(m_from.file);
    type = rules.adjustReceiver(m_evaluator, m_from, type);
    for (int hop = 0; type != nullptr && hop < maximumHops; ++hop) {
        const Outcome before = m_whenMissing;
        if (value(type))
            return true;
        const TypeRef next = type->isKnown() ? rules.nextReceiver(m_evaluator, m_from, type) : nullptr;
        // What is no instance has no members of its own to be unsure of.
        if (next != nullptr && !type->is(TypeKind::Instance) && !type->is(TypeKind::Meta))
            m_whenMissing = before;
        type = next;
    }
    return false;
}

bool Search::computedMembers(TypeRef type)
{
    const auto answer = m_evaluator.rules(m_from.file).findMember(m_evaluator, m_from, type, m_name, m_spaces);
    if (answer && *answer)
        m_hits.insert(m_hits.end(), answer->hits.begin(), answer->hits.end());
    else if (answer)
        miss(answer->outcome);
    return answer.has_value();
}

bool Search::value(TypeRef type)
{
    if (computedMembers(type))
        return isOver();
    switch (type->kind) {
    case TypeKind::Instance:
    case TypeKind::Projection:
    case TypeKind::External:
        return members(type, false);
    case TypeKind::Meta:
        return members(type->items.front(), true);
    case TypeKind::Module:
        return module(type);
    case TypeKind::Union:
    case TypeKind::Intersection:
        return std::ranges::any_of(type->items, [this](TypeRef item) { return receiver(item); });
    case TypeKind::Function:
        if (m_evaluator.decl(type->symbol).kind == DeclKind::EnumMember)
            ownMembers(type, type, false);
        attachedMembers(type, type, false, false);
        break;
    default:
        break;
    }
    miss(Outcome::NotFound);
    return isOver();
}

bool Search::members(TypeRef instance, bool isStatic, std::size_t firstAncestor)
{
    if (instance->is(TypeKind::Union) || instance->is(TypeKind::Intersection))
        return std::ranges::any_of(instance->items, [&](TypeRef item) { return members(item, isStatic); });
    const Traits& traits = m_evaluator.traits(m_from.file);
    Ancestry::Line scratch;
    const Ancestry::Line& line = m_evaluator.ancestry().lineOf(instance, scratch);
    for (const TypeRef ancestor : std::span(line.types).subspan(firstAncestor)) {
        const std::size_t nearer = m_hits.size();
        if ((ancestor == line.types.front() || !computedMembers(ancestor)) && ancestor->is(TypeKind::Instance))
            ownMembers(ancestor, instance, isStatic);
        // A member that is declared in its type needs no search for its definition.
        if (m_hits.size() == nearer || !m_evaluator.decl(m_hits.back().symbol).has(DeclFlag::Forward))
            attachedMembers(ancestor, instance, isStatic, false);

        const auto inherited = m_hits.begin() + static_cast<std::ptrdiff_t>(nearer);
        const auto isHidden = [&](const Hit& hit) {
            const Decl& decl = m_evaluator.decl(hit.symbol);
            return nearer > 0
                && (!isFunction(decl.kind) || std::any_of(m_hits.begin(), inherited, [&](const Hit& other) {
                       return m_evaluator.decl(other.symbol).shape == decl.shape;
                   }));
        };
        m_hits.erase(std::remove_if(inherited, m_hits.end(), isHidden), m_hits.end());
        if (isOver() && (!traits.inheritedOverloads || !isFunction(m_evaluator.decl(m_hits.front().symbol).kind)))
            break;
    }
    if (!isOver() && instance->isKnown())
        attachedMembers(m_evaluator.unknown(), instance, isStatic, false);
    if (m_evaluator.followsLibraries())
        beyondStubs([&] { originalMembers(std::span(line.types).subspan(firstAncestor), instance, isStatic); });
    miss(line.whenMissing);
    return isOver();
}

/// Those of the real types that the stubs among the ancestors describe.
void Search::originalMembers(std::span<const TypeRef> ancestors, TypeRef instance, bool isStatic)
{
    for (const TypeRef ancestor : ancestors) {
        if (!ancestor->is(TypeKind::Instance) || !m_evaluator.isStub(ancestor->symbol)
            || std::ranges::contains(m_passedTypes, ancestor->symbol))
            continue;
        m_passedTypes.push_back(ancestor->symbol);
        addAttached(m_evaluator.libraries().attached(m_from.file, ancestor->symbol, m_name), ancestor, instance,
            isStatic, false);
        for (const TypeRef original : m_evaluator.libraries().originalTypes(m_from.file, ancestor)) {
            if (!isOver())
                ownMembers(original, instance, isStatic);
            if (!isOver())
                members(original, isStatic, 1);
        }
        if (isOver())
            return;
    }
}

void Search::ownMembers(TypeRef ancestor, TypeRef instance, bool isStatic)
{
    const auto searchPart = [&](Symbol part) {
        const FileFacts& facts = m_evaluator.facts(part.file);
        const NameId name = facts.find(m_name);
        if (name == NameId::None)
            return;
        for (const DeclId id : facts.declaredIn(facts[part.id].inner, name)) {
            const Decl& decl = facts[id];
            const bool isMember = decl.kind != DeclKind::TypeParameter && !decl.has(DeclFlag::Local)
                && (decl.kind != DeclKind::Parameter || ancestor->is(TypeKind::Function));
            if (isMember && admits({ part.file, id }))
                addMember({ part.file, id }, m_evaluator.identity().bindingsOfPart(part, ancestor), instance, isStatic);
        }
    };
    if (m_evaluator.decl(ancestor->symbol).has(DeclFlag::Partial))
        std::ranges::for_each(m_evaluator.identity().partsOf(ancestor->symbol), searchPart);
    else
        searchPart(ancestor->symbol);
}

/// With an unknown `ancestor`, those that attach to a type parameter.
void Search::attachedMembers(TypeRef ancestor, TypeRef instance, bool isStatic, bool extending)
{
    Catalogue::Attachments scratch;
    const Catalogue::Attachments& attachments = m_evaluator.catalogue().attached(m_from.file, m_name, scratch);
    if (const auto found = attachments.find(ancestor->symbol); found != attachments.end())
        addAttached(found->second, ancestor, instance, isStatic, extending);
    if (isLibraryFile(ancestor->symbol.file) && ancestor->is(TypeKind::Instance))
        addAttached(m_evaluator.libraries().attached(m_from.file, ancestor->symbol, m_name), ancestor, instance,
            isStatic, extending);
}

void Search::addAttached(
    std::span<const Catalogue::Attached> attached, TypeRef ancestor, TypeRef instance, bool isStatic, bool extending)
{
    const std::size_t first = m_hits.size();
    Fit best = Fit::Maybe;
    int nearest = 0;
    for (const auto& [member, owner] : attached) {
        const bool isForIt = ancestor->isKnown() ? ancestor->kind == owner->kind && ancestor->key == owner->key
                                                 : m_evaluator.isTypeParameter(owner);
        if (!isForIt || (ancestor->is(TypeKind::External) && ancestor->key == NamespaceKey::None)
            || m_evaluator.decl(member).has(DeclFlag::Extends) != extending || !admits(member))
            continue;
        const int reach = std::max(
            m_evaluator.moduleMap(m_from.file).reach(m_from.file, member), member.file == m_from.file ? 1 : 0);
        if (reach == 0 || reach < nearest)
            continue;
        const TypeRef actual = m_evaluator.bare(ancestor->isKnown() ? ancestor : instance);
        const TypeRef pattern = m_evaluator.bare(owner);
        // Blocks for `Box<A>` and for `Box<B>` may both have the member.
        const bool isGeneric = !pattern->bindings.empty() || !ancestor->isKnown();
        const Fit fit = isGeneric ? m_evaluator.fit(m_from.file, actual, pattern) : Fit::Exact;
        if (fit == Fit::No || (fit == Fit::Maybe && best > fit))
            continue;
        if ((best == Fit::Maybe && fit > best) || (nearest != 0 && reach > nearest))
            m_hits.resize(first);
        // Overloads compete by their arguments instead.
        nearest = m_evaluator.traits(m_from.file).overloading ? 0 : reach;
        best = std::max(best, fit);
        Inference inference(m_evaluator, m_from, actual->bindings);
        inference.unify(pattern, actual);
        addMember(member, inference.bindings(), instance, isStatic);
    }
}

bool Search::extensions(TypeRef type)
{
    if (type->is(TypeKind::Union) || type->is(TypeKind::Intersection))
        return std::ranges::any_of(type->items, [this](TypeRef item) { return extensions(item); });
    Catalogue::Attachments none;
    if (!type->isKnown() || type->is(TypeKind::Module)
        || m_evaluator.catalogue().attached(m_from.file, m_name, none).empty())
        return false;
    Ancestry::Line scratch;
    for (const TypeRef ancestor : m_evaluator.ancestry().lineOf(type, scratch).types) {
        if (ancestor->isKnown())
            attachedMembers(ancestor, type, false, true);
    }
    attachedMembers(m_evaluator.unknown(), type, false, true);
    return isOver();
}

void Search::addMember(Symbol symbol, const Bindings& bindings, TypeRef instance, bool isStatic)
{
    const Decl& decl = m_evaluator.decl(symbol);
    const bool belongsToType = decl.has(DeclFlag::Static) || decl.kind == DeclKind::EnumMember;
    const bool isOnOneSide = isData(decl.kind) || decl.kind == DeclKind::Method;
    if (isOnOneSide && belongsToType != isStatic && m_evaluator.traits(symbol.file).separateStatics
        && m_evaluator.expr(m_from).kind != ExprKind::Name)
        return;
    if (decl.kind == DeclKind::Import)
        return addImport(symbol);
    const bool isBound = !isStatic || (belongsToType && !decl.has(DeclFlag::Extends));
    m_hits.push_back({ symbol, memberValue(m_evaluator, symbol, bindings, instance, isBound) });
}

} // namespace ontoscope
