#include "ontology/languages/typescript/Types.h"
#include "ontology/languages/typescript/Vocabulary.h"

#include <algorithm>

namespace ontoscope::typescript {

Fit Types::fit(TypeRef source, TypeRef target)
{
    return fitOfArms(source, target, 0);
}

Fit Types::fitOfArms(TypeRef source, TypeRef target, int depth)
{
    if (!source->isKnown() || !target->isKnown() || depth > maximumDepth)
        return Fit::Maybe;
    if (source == target)
        return source->is(TypeKind::External) && source->key == NamespaceKey::None ? Fit::Maybe : Fit::Exact;
    const bool splitsSource = source->is(TypeKind::Union)
        || (source->is(TypeKind::Intersection) && !target->is(TypeKind::Union) && !target->is(TypeKind::Intersection));
    const TypeRef split = splitsSource ? source : target;
    if (!split->is(TypeKind::Union) && !split->is(TypeKind::Intersection))
        return fitOfArm(source, target, depth);

    Fit best = Fit::No;
    Fit worst = Fit::Exact;
    for (const TypeRef item : split->items) {
        const Fit one = splitsSource ? fitOfArms(item, target, depth) : fitOfArms(source, item, depth);
        best = std::max(best, one);
        worst = std::min(worst, one);
    }
    if (source->is(TypeKind::Union))
        return worst == Fit::No && best != Fit::No ? Fit::Maybe : worst;
    if (!splitsSource)
        return target->is(TypeKind::Union) ? best : worst;
    // The parts together may have what none has alone.
    return best == Fit::No && target->is(TypeKind::Instance) && !m_semantics.isStub(target->symbol)
        ? fitByStructure(source, target)
        : best;
}

bool Types::isCallable(TypeRef type)
{
    return type->is(TypeKind::Meta) || stubName(type) == "Function" || m_semantics.signatureOf(type)->isKnown()
        || (type->is(TypeKind::Instance) && declaredMember(type, implied::construct));
}

bool Types::hasUnseenBase(TypeRef type)
{
    return std::ranges::any_of(m_semantics.supertypes(type),
        [](TypeRef ancestor) { return !ancestor->isKnown() || ancestor->is(TypeKind::External); });
}

Fit Types::fitOfArm(TypeRef source, TypeRef target, int depth)
{
    if (isTypeParameter(target)) {
        const TypeRef bound = boundOf(target);
        return bound->isKnown() ? std::min(fitOfArms(source, bound, depth + 1), Fit::Widens) : Fit::Widens;
    }
    if (isTypeParameter(source))
        return fitOfArms(boundOf(source), target, depth + 1);
    if (source->is(TypeKind::Null) || isWaiting(source) || isWaiting(target) || stubName(source) == "KeyOf")
        return Fit::Maybe;
    if (target->is(TypeKind::Null))
        return Fit::No;
    if (source->is(TypeKind::External) || target->is(TypeKind::External)) {
        const TypeRef ours = source->is(TypeKind::External) ? target : source;
        const bool isOurClass = ours->is(TypeKind::Instance) && !m_semantics.isStub(ours->symbol)
            && m_semantics.decl(ours->symbol).kind == DeclKind::Class;
        return isOurClass && ours == target && source->key != NamespaceKey::None ? Fit::No : Fit::Maybe;
    }
    if (stubName(target) == "KeyOf") {
        if (!isLiteral(source))
            return isPrimitive(source) ? Fit::Maybe : Fit::No;
        const Name name("literal", std::to_underlying(source->key));
        return m_semantics.lookupMember(m_from, argument(target, 0), name, Space::Value) ? Fit::Widens : Fit::No;
    }
    if (isCallable(target))
        return isCallable(source) ? Fit::Widens : Fit::No;
    if (source->is(TypeKind::Tuple) && target->is(TypeKind::Tuple)) {
        Fit worst = Fit::Widens;
        for (std::size_t index = 0; index < std::min(source->items.size(), target->items.size()); ++index)
            worst = std::min(worst, fitOfArms(source->items[index], target->items[index], depth + 1));
        return worst;
    }
    if (source->is(TypeKind::Tuple) || target->is(TypeKind::Tuple))
        return fitOfArms(apparent(source), apparent(target), depth + 1);
    if (!source->is(TypeKind::Instance) || !target->is(TypeKind::Instance))
        return source->is(TypeKind::Function) || isPrimitive(target) ? Fit::No : Fit::Maybe;
    return fitOfInstance(source, target, depth);
}

Fit Types::fitOfInstance(TypeRef source, TypeRef target, int depth)
{
    if (isLiteral(target))
        return Fit::No;
    const Name wanted = stubName(target);
    const bool isShaped
        = wanted == "Picked" || wanted == "Omitted" || wanted == "Mapped" || wanted == "Record" || wanted == "Merged";
    if (const TypeRef view = m_semantics.asInstanceOf(source, target->symbol); view->isKnown() && !isShaped) {
        const bool holdsItems = wanted == "Array" || wanted == "Promise";
        const bool differs = holdsItems && fitOfArms(argument(view, 0), argument(target, 0), depth + 1) == Fit::No;
        return differs ? Fit::No : Fit::Widens;
    }
    if (isPrimitive(source) && isPrimitive(target)) {
        const bool isEnum = stubName(source).isEmpty() && (wanted == "string" || wanted == "number");
        return isEnum ? Fit::Maybe : Fit::No;
    }
    if (wanted == "Object")
        return Fit::Widens;
    if (isPrimitive(source) || isPrimitive(target))
        return Fit::No;
    if (isShaped || wanted == "Iterable" || wanted == "AsyncIterable" || wanted == "ArrayLike")
        return Fit::Maybe;
    if (!wanted.isEmpty())
        return hasUnseenBase(source) ? Fit::Maybe : Fit::No;
    return fitByStructure(source, target);
}

/// Compares the names of members, and the literals that tag them; it does not go into their other types.
Fit Types::fitByStructure(TypeRef source, TypeRef target)
{
    Fit result = Fit::Maybe;
    bool isSure = true;
    for (const Symbol symbol : declaredMembers(target)) {
        const Decl& decl = m_semantics.decl(symbol);
        const Name name = m_semantics.nameOf(symbol);
        const bool isOptional = decl.has(DeclFlag::Optional);
        const ExprKind written = m_semantics.facts(symbol.file)[decl.type].kind;
        if (isOptional && written != ExprKind::TypeOf)
            continue;
        const Lookup given = declaredMember(source, name);
        if (!given && !isOptional) {
            if (!hasUnseenBase(source) && stubName(source) != "Merged")
                return Fit::No;
            isSure = false;
        }
        if (!given)
            continue;
        result = Fit::Converts;
        if (decl.type == ExprId::None || decl.kind == DeclKind::Method)
            continue;
        const TypeRef tag = member(target, name);
        if (std::ranges::all_of(armsOf(tag), isLiteral)
            && fitOfArms(given.hits.front().type, tag, maximumDepth) == Fit::No)
            return Fit::No;
    }
    return isSure ? result : Fit::Maybe;
}

/// A test that would leave nothing has told us nothing.
template<typename Keep>
TypeRef Types::filtered(TypeRef declared, const Keep& keep)
{
    const TypeRef whole = distributed(declared);
    if (!whole->is(TypeKind::Union))
        return declared;
    std::vector<TypeRef> arms = whole->items;
    std::erase_if(arms, [&](TypeRef arm) { return !keep(arm); });
    return arms.empty() || arms.size() == whole->items.size() ? declared : m_semantics.unite(arms);
}

Fit Types::passesTest(TypeRef arm, TypeRef tested)
{
    if (stubName(tested) == "Object") {
        if (arm->is(TypeKind::External) || isWaiting(arm))
            return Fit::Maybe;
        return isPrimitive(arm) || isCallable(arm) ? Fit::No : Fit::Widens;
    }
    if (tested->is(TypeKind::External))
        return arm == tested ? Fit::Exact : hasUnseenBase(arm) ? Fit::Maybe : Fit::No;
    const Fit match = fit(arm, tested);
    // Classes are told apart by their ancestry, however alike they look.
    const auto isClass = [this](TypeRef type) {
        return type->is(TypeKind::Instance) && m_semantics.decl(type->symbol).kind == DeclKind::Class;
    };
    return match <= Fit::Converts && isClass(tested) && isClass(arm) ? Fit::No : match;
}

TypeRef Types::narrowed(TypeRef declared, TypeRef tested, bool holds)
{
    if (!tested->isKnown() || isTypeParameter(tested))
        return declared;
    if (!holds) {
        return filtered(declared, [&](TypeRef arm) {
            return std::ranges::none_of(armsOf(tested), [&](TypeRef one) { return passesTest(arm, one) > Fit::Maybe; });
        });
    }
    return mapArms(tested, [&](TypeRef one) {
        const bool isVague = stubName(one) == "Object" || stubName(one) == "Function";
        if (isVague)
            return filtered(declared, [&](TypeRef arm) { return passesTest(arm, one) != Fit::No; });
        std::vector<TypeRef> kept;
        for (const TypeRef arm : armsOf(declared)) {
            const Fit match = passesTest(arm, one);
            if (match > Fit::Maybe || (match == Fit::Maybe && one->is(TypeKind::External) && arm->isKnown()))
                kept.push_back(arm);
            else if (arm->is(TypeKind::Instance) && m_semantics.asInstanceOf(one, arm->symbol)->isKnown())
                kept.push_back(one);
        }
        if (!kept.empty())
            return m_semantics.unite(kept);
        const bool addsNothing = !declared->isKnown() || declared->is(TypeKind::Null) || isPrimitive(one)
            || declared->is(TypeKind::External);
        return addsNothing ? one : m_semantics.intern({ .kind = TypeKind::Intersection, .items = { one, declared } });
    });
}

TypeRef Types::narrowedByMember(TypeRef declared, Name name, bool isPresent)
{
    const TypeRef result = filtered(declared, [&](TypeRef arm) {
        const Lookup found = declaredMember(arm, name);
        return isPresent ? static_cast<bool>(found)
                         : !found || m_semantics.decl(found.hits.front().symbol).has(DeclFlag::Optional);
    });
    if (!isPresent || !result->isKnown() || declaredMember(result, name))
        return result;
    // It has the member although its type does not say so.
    return m_semantics.intern({ .kind = TypeKind::Intersection, .items = { result, generic("Record", {}) } });
}

TypeRef Types::narrowedByTag(TypeRef declared, Name tag, std::span<const TypeRef> values, bool isEqual)
{
    if (!std::ranges::all_of(values, isLiteral))
        return declared;
    return filtered(declared, [&](TypeRef arm) {
        return std::ranges::any_of(armsOf(member(arm, tag)), [&](TypeRef own) {
            if (!isLiteral(own))
                return !isEqual || !own->is(TypeKind::Null);
            return std::ranges::contains(values, own) == isEqual;
        });
    });
}

TypeRef Types::narrowedByTruth(TypeRef declared, Name tag, bool isTruthy)
{
    return filtered(declared, [&](TypeRef arm) {
        const TypeRef own = member(arm, tag);
        if (isTruthy)
            return !own->is(TypeKind::Null) && own->key != NamespaceKey { hashText(operation::isFalse) };
        return own->key != NamespaceKey { hashText(operation::isTrue) };
    });
}

TypeRef Types::narrowedByAssignment(TypeRef declared, TypeRef value)
{
    if (!value->isKnown() || value->is(TypeKind::Null))
        return declared;
    if (!declared->isKnown() || declared->is(TypeKind::Null))
        return widened(value);
    if (declared->is(TypeKind::Union) && std::ranges::contains(declared->items, value))
        return value;
    return filtered(declared, [&](TypeRef arm) {
        return std::ranges::any_of(armsOf(value), [&](TypeRef one) { return fit(one, arm) != Fit::No; });
    });
}

} // namespace ontoscope::typescript
