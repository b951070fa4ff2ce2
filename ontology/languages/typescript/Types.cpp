#include "ontology/languages/typescript/Types.h"

#include "ontology/languages/typescript/Vocabulary.h"

#include <algorithm>

namespace ontoscope::typescript {
namespace {

/// The name that a literal type spells. Lookups compare hashes alone.
Name nameOfLiteral(TypeRef literal)
{
    return { "literal", std::to_underlying(literal->key) };
}

} // namespace

std::vector<TypeRef> Types::armsOf(TypeRef type)
{
    return type->is(TypeKind::Union) ? type->items : std::vector { type };
}

Name Types::stubName(TypeRef type) const
{
    return type->is(TypeKind::Instance) && m_semantics.isStub(type->symbol) ? m_semantics.nameOf(type->symbol) : Name();
}

bool Types::isPrimitive(TypeRef type) const
{
    const Name name = stubName(type);
    return name == "string" || name == "number" || name == "boolean" || name == "symbol" || name == "bigint"
        || (type->is(TypeKind::Instance) && m_semantics.decl(type->symbol).kind == DeclKind::Enum);
}

bool Types::isTypeParameter(TypeRef type) const
{
    return type->is(TypeKind::Instance) && m_semantics.decl(type->symbol).kind == DeclKind::TypeParameter;
}

TypeRef Types::literal(TypeRef base, Name text)
{
    if (!base->is(TypeKind::Instance))
        return base;
    return m_semantics.intern(
        { .kind = TypeKind::Instance, .symbol = base->symbol, .key = NamespaceKey { text.hash } });
}

TypeRef Types::widened(TypeRef type)
{
    return mapArms(type, [this](TypeRef arm) { return isLiteral(arm) ? m_semantics.instance(arm->symbol) : arm; });
}

TypeRef Types::generic(std::string_view name, std::initializer_list<TypeRef> arguments)
{
    return m_semantics.builtin(m_from.file, name, { arguments.begin(), arguments.size() });
}

TypeRef Types::member(TypeRef type, Name name)
{
    return mapArms(type, [&](TypeRef arm) {
        return arm->is(TypeKind::External) ? m_semantics.typeArgument(arm, arm->items.size())
                                           : m_semantics.memberType(m_from, arm, name);
    });
}

Lookup Types::declaredMember(TypeRef type, Name name)
{
    Lookup found = m_semantics.lookupMember(m_from, type, name, Space::Value);
    return found && !found.hits.front().symbol ? Lookup() : found;
}

TypeRef Types::parameterOf(TypeRef function, std::size_t position)
{
    const std::vector<Symbol> parameters = m_semantics.parameters(function);
    if (position >= parameters.size())
        return m_semantics.unknown();
    return m_semantics.substitute(m_semantics.valueOf(parameters[position]), function->bindings);
}

TypeRef Types::boundOf(TypeRef type)
{
    for (int depth = 0; depth < maximumDepth && isTypeParameter(type); ++depth) {
        const auto bounds = m_semantics.facts(type->symbol.file)[m_semantics.decl(type->symbol).bases];
        type = bounds.empty() ? m_semantics.unknown() : m_semantics.evaluateType({ type->symbol.file, bounds.front() });
    }
    return isTypeParameter(type) ? m_semantics.unknown() : type;
}

TypeRef Types::awaited(TypeRef type)
{
    return mapArms(type, [this](TypeRef arm) {
        for (int depth = 0; depth < maximumDepth && arm->is(TypeKind::Instance) && !isPrimitive(arm); ++depth) {
            if (const Name name = stubName(arm); name == "Promise" || name == "PromiseLike") {
                const TypeRef inner = argument(arm, 0);
                if (inner->is(TypeKind::Union))
                    return awaited(inner);
                arm = inner;
                continue;
            }
            const Lookup then = declaredMember(arm, "then");
            if (!then)
                break;
            const TypeRef fulfil = parameterOf(m_semantics.signatureOf(then.hits.front().type), 0);
            arm = parameterOf(m_semantics.signatureOf(fulfil), 0);
        }
        return arm;
    });
}

TypeRef Types::elementOf(TypeRef type)
{
    return mapArms(apparent(type), [this](TypeRef arm) {
        arm = apparent(arm);
        if (arm->is(TypeKind::External))
            return argument(arm, arm->items.size());
        for (int depth = 0; depth < 2; ++depth) {
            for (const char* name : { "Iterable", "AsyncIterable" }) {
                const TypeRef view = m_semantics.asInstanceOf(arm, generic(name, {})->symbol);
                if (view->isKnown())
                    return argument(view, 0);
            }
            if (depth > 0)
                break;
            Lookup method = declaredMember(arm, "[Symbol.iterator]");
            if (!method)
                method = declaredMember(arm, "[Symbol.asyncIterator]");
            if (!method)
                return m_semantics.unknown();
            arm = m_semantics.callResult(method.hits.front().type);
        }
        return member(awaited(m_semantics.callResult(member(arm, "next"))), "value");
    });
}

std::vector<Symbol> Types::declaredMembers(TypeRef type)
{
    std::vector<Symbol> members;
    for (const TypeRef ancestor : m_semantics.supertypes(type)) {
        if (!ancestor->is(TypeKind::Instance) || m_semantics.isStub(ancestor->symbol))
            continue;
        const FileFacts& facts = m_semantics.facts(ancestor->symbol.file);
        for (const DeclId id : facts.declaredIn(facts[ancestor->symbol.id].inner)) {
            const Decl& decl = facts[id];
            if ((isData(decl.kind) || decl.kind == DeclKind::Method)
                && !decl.has(DeclFlag::Static | DeclFlag::Synthetic))
                members.push_back({ ancestor->symbol.file, id });
        }
    }
    return members;
}

TypeRef Types::valuesOf(TypeRef type)
{
    return mapArms(apparent(type), [this](TypeRef arm) {
        if (arm->is(TypeKind::Meta))
            return isPrimitive(arm->items.front()) ? arm->items.front() : m_semantics.unknown();
        if (const TypeRef value = member(arm, implied::index); value->isKnown())
            return value;
        // The values of a large table of constants are not worth telling apart.
        constexpr std::size_t mostLiterals = 32;
        const std::vector<Symbol> members = declaredMembers(arm);
        std::vector<TypeRef> values;
        for (const Symbol symbol : members) {
            const TypeRef value = member(arm, m_semantics.nameOf(symbol));
            values.push_back(members.size() > mostLiterals ? widened(value) : value);
        }
        return m_semantics.unite(values);
    });
}

TypeRef Types::indexed(TypeRef object, TypeRef key)
{
    if (isTypeParameter(key) && !isWaiting(object))
        key = boundOf(key);
    return mapArms(
        object, [&](TypeRef arm) { return mapArms(key, [&](TypeRef one) { return indexedOnce(arm, one); }); });
}

TypeRef Types::indexedOnce(TypeRef object, TypeRef key)
{
    if (object->is(TypeKind::Tuple)) {
        for (std::size_t index = 0; isLiteral(key) && index < object->items.size(); ++index) {
            if (nameOfLiteral(key) == Name(std::to_string(index)))
                return object->items[index];
        }
        return m_semantics.unite(object->items);
    }
    if (isLiteral(key)) {
        if (const TypeRef value = member(object, nameOfLiteral(key)); value->isKnown())
            return value;
    }
    return stubName(key) == "KeyOf" ? valuesOf(object) : member(object, implied::index);
}

TypeRef Types::constructed(TypeRef callee)
{
    return mapArms(boundOf(callee), [this](TypeRef arm) {
        return m_semantics.callResult(declaredMember(arm, implied::construct) ? member(arm, implied::construct) : arm);
    });
}

TypeRef Types::replaced(TypeRef type, TypeRef from, TypeRef to)
{
    if (type->weight <= from->weight)
        return type == from ? to : type;
    Type changed = *type;
    for (Binding& binding : changed.bindings)
        binding.type = replaced(binding.type, from, to);
    for (TypeRef& item : changed.items)
        item = replaced(item, from, to);
    return changed.is(TypeKind::Union) ? m_semantics.unite(changed.items) : m_semantics.intern(std::move(changed));
}

TypeRef Types::distributed(TypeRef type)
{
    return mapArms(boundOf(type), [this](TypeRef arm) {
        const auto choice = std::ranges::find(arm->items, TypeKind::Union, &Type::kind);
        if (!arm->is(TypeKind::Intersection) || choice == arm->items.end())
            return arm;
        return mapArms(*choice, [&](TypeRef one) { return replaced(arm, *choice, one); });
    });
}

} // namespace ontoscope::typescript
