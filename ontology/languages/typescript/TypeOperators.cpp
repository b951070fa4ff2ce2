#include "ontology/languages/typescript/Types.h"
#include "ontology/languages/typescript/Vocabulary.h"

#include <algorithm>

namespace ontoscope::typescript {
namespace {

bool namesKey(TypeRef keys, Name name)
{
    return std::ranges::any_of(
        Types::armsOf(keys), [name](TypeRef key) { return key->key == NamespaceKey { name.hash }; });
}

bool areLiterals(TypeRef keys)
{
    return std::ranges::all_of(Types::armsOf(keys), Types::isLiteral);
}

bool isOperator(Name stub)
{
    switch (stub.hash) {
    case hashText("Indexed"):
    case hashText("Conditional"):
    case hashText("Extracted"):
    case hashText("Excluded"):
    case hashText("Settled"):
    case hashText("AllSettled"):
    case hashText("Values"):
    case hashText("Result"):
    case hashText("Arguments"):
    case hashText("Constructed"):
        return true;
    default:
        return false;
    }
}

} // namespace

bool Types::isWaiting(TypeRef type)
{
    if (type->is(TypeKind::Union))
        return std::ranges::any_of(type->items, [this](TypeRef arm) { return isWaiting(arm); });
    const Name name = stubName(type);
    return isTypeParameter(type) || isOperator(name) || (name == "KeyOf" && isWaiting(argument(type, 0)));
}

TypeRef Types::reduced(TypeRef type)
{
    const Name name = stubName(type);
    if (name == "Picked" || name == "Omitted" || name == "Merged") {
        const TypeRef source = argument(type, 0);
        const bool isOpaque = !source->isKnown() || source->is(TypeKind::External);
        return isOpaque && name != "Merged" ? source : type;
    }
    if (!isOperator(name) || isWaiting(argument(type, 0)) || isWaiting(argument(type, 1)))
        return type;
    return name == "Conditional" ? conditional(type, false) : folded(type);
}

TypeRef Types::apparent(TypeRef type)
{
    for (int depth = 0; depth < maximumDepth && isOperator(stubName(type)); ++depth)
        type = stubName(type) == "Conditional" ? conditional(type, true) : folded(type);
    if (type->is(TypeKind::Tuple))
        return generic("Array", { m_semantics.unite(type->items) });
    if (isLiteral(type))
        return widened(type);
    return stubName(type) == "KeyOf" ? generic("string", {}) : type;
}

TypeRef Types::folded(TypeRef type)
{
    const Name name = stubName(type);
    const TypeRef first = argument(type, 0);
    if (!first->isKnown())
        return first;
    switch (name.hash) {
    case hashText("Indexed"):
        return indexed(first, isTypeParameter(argument(type, 1)) ? boundOf(argument(type, 1)) : argument(type, 1));
    case hashText("Settled"):
        return awaited(first);
    case hashText("AllSettled"): {
        if (!first->is(TypeKind::Tuple))
            return generic("Array", { awaited(elementOf(first)) });
        Type tuple = *first;
        for (TypeRef& item : tuple.items)
            item = awaited(item);
        return m_semantics.intern(std::move(tuple));
    }
    case hashText("Values"):
        return valuesOf(first);
    case hashText("Result"):
        return m_semantics.callResult(first);
    case hashText("Constructed"):
        return constructed(first);
    case hashText("Arguments"): {
        const TypeRef function = m_semantics.signatureOf(first);
        Type tuple { .kind = TypeKind::Tuple };
        for (std::size_t index = 0; index < m_semantics.parameters(function).size(); ++index)
            tuple.items.push_back(parameterOf(function, index));
        return function->isKnown() ? m_semantics.intern(std::move(tuple)) : function;
    }
    default: {
        std::vector<TypeRef> arms = armsOf(first);
        std::erase_if(arms, [&](TypeRef arm) {
            const Fit match = fit(arm, argument(type, 1));
            return name == "Extracted" ? match == Fit::No && stubName(arm) != "KeyOf" : match > Fit::Maybe;
        });
        return arms.empty() ? m_semantics.plain(TypeKind::Null) : m_semantics.unite(arms);
    }
    }
}

/// Where the test cannot be decided, the type is either of its results.
TypeRef Types::conditional(TypeRef type, bool isForced)
{
    const TypeRef tested = argument(type, 0);
    const TypeRef pattern = argument(type, 1);
    std::vector<TypeRef> results;
    for (const TypeRef arm : armsOf(tested)) {
        Bindings inferred;
        inferPlaceholders(pattern, arm, inferred, 0);
        const Fit match = isForced || !arm->isKnown() ? Fit::Maybe : fit(arm, pattern);
        const auto result = [&](std::size_t index) {
            return m_semantics.substitute(replaced(argument(type, index), tested, arm), inferred);
        };
        if (match != Fit::No)
            results.push_back(result(2));
        if (match <= Fit::Maybe)
            results.push_back(result(3));
    }
    return m_semantics.unite(results);
}

void Types::inferPlaceholders(TypeRef pattern, TypeRef actual, Bindings& bindings, int depth)
{
    if (depth > maximumDepth)
        return;
    const auto infer = [&](TypeRef part, TypeRef given) { inferPlaceholders(part, given, bindings, depth + 1); };
    if (isTypeParameter(pattern)) {
        if (m_semantics.decl(pattern->symbol).has(isPlaceholderFlag))
            bindings.insert(actual->isKnown() ? bindings.begin() : bindings.end(), { pattern->symbol, actual });
    } else if (pattern->is(TypeKind::Function)) {
        const TypeRef function = m_semantics.signatureOf(actual);
        const std::vector<Symbol> parameters = m_semantics.parameters(pattern);
        for (std::size_t index = 0; index < parameters.size(); ++index) {
            const bool isRest = m_semantics.decl(parameters[index]).has(DeclFlag::Variadic);
            infer(parameterOf(pattern, index),
                isRest ? reduced(generic("__types.Arguments", { function })) : parameterOf(function, index));
        }
        infer(m_semantics.callResult(pattern), m_semantics.callResult(function));
    } else if (pattern->is(TypeKind::Instance) && m_semantics.nameOf(pattern->symbol).isEmpty()) {
        for (const Symbol symbol : declaredMembers(pattern))
            infer(member(pattern, m_semantics.nameOf(symbol)), member(actual, m_semantics.nameOf(symbol)));
        if (declaredMember(pattern, implied::construct))
            infer(constructed(pattern), constructed(actual));
    } else if (pattern->is(TypeKind::Instance)) {
        const TypeRef view = m_semantics.asInstanceOf(apparent(actual), pattern->symbol);
        for (std::size_t index = 0; index < pattern->bindings.size(); ++index)
            infer(argument(pattern, index), argument(view, index));
    } else {
        const bool isByPosition = pattern->is(TypeKind::Tuple) || pattern->is(TypeKind::External);
        for (std::size_t index = 0; index < pattern->items.size(); ++index) {
            const bool hasItem = actual->kind == pattern->kind && index < actual->items.size();
            infer(pattern->items[index],
                !isByPosition ? actual
                    : hasItem ? actual->items[index]
                              : m_semantics.unknown());
        }
    }
}

std::optional<Lookup> Types::computedMember(TypeRef type, Name name, Spaces spaces)
{
    if (type->is(TypeKind::Intersection))
        return memberOfParts(type->items, name, spaces);
    const Name stub = stubName(type);
    switch (stub.hash) {
    case hashText("Dictionary"):
        return Lookup { Outcome::Found, { { {}, argument(type, 0) } } };
    case hashText("Merged"): {
        const TypeRef parts[] { argument(type, 0), argument(type, 1) };
        return memberOfParts(parts, name, spaces);
    }
    case hashText("Omitted"):
    case hashText("Picked"): {
        const TypeRef keys = argument(type, 1);
        const bool isLeftOut = stub == "Omitted" ? namesKey(keys, name) : areLiterals(keys) && !namesKey(keys, name);
        return isLeftOut ? Lookup() : m_semantics.lookupMember(m_from, argument(type, 0), name, spaces);
    }
    case hashText("Mapped"):
        return mappedMember(type, name, spaces);
    default:
        break;
    }
    if (isOperator(stub))
        return m_semantics.lookupMember(m_from, apparent(type), name, spaces);
    return {};
}

/// A mapped type's member is declared where the one that it was made from is.
Lookup Types::mappedMember(TypeRef mapped, Name name, Spaces spaces)
{
    const TypeRef keys = argument(mapped, 1);
    const TypeRef value = argument(mapped, 2);
    const auto valueFor
        = [&](TypeRef key) { return m_semantics.substitute(value, { { argument(mapped, 0)->symbol, key } }); };
    if (name == Name(implied::index))
        return { Outcome::Found, { { {}, valueFor(keys) } } };
    if (areLiterals(keys) && !namesKey(keys, name))
        return {};
    const TypeRef own = valueFor(literal(generic("string", {}), name));
    TypeRef source = stubName(value) == "Indexed" ? argument(value, 0) : nullptr;
    if (stubName(keys) == "KeyOf")
        source = argument(keys, 0);
    if (source == nullptr)
        return areLiterals(keys) ? Lookup { Outcome::Found, { { {}, own } } } : Lookup();
    Lookup found = m_semantics.lookupMember(m_from, source, name, spaces);
    for (Hit& hit : found.hits)
        hit.type = own;
    return found;
}

/// The first part that declares it; what a stub or an index signature offers is the last resort.
Lookup Types::memberOfParts(std::span<const TypeRef> parts, Name name, Spaces spaces)
{
    Lookup best { Outcome::Absent };
    for (const TypeRef part : parts) {
        Lookup found = m_semantics.lookupMember(m_from, part, name, spaces);
        const bool isDeclared = found && found.hits.front().symbol && !m_semantics.isStub(found.hits.front().symbol);
        if (isDeclared && found.hits.front().type->isKnown())
            return found;
        const bool saysMore = found ? !best || !best.hits.front().symbol
                                    : !best && best.outcome != Outcome::NotFound && found.outcome != Outcome::Absent;
        if (saysMore)
            best = std::move(found);
    }
    return best;
}

} // namespace ontoscope::typescript
