#include "engine/resolve/Evaluator.h"

#include <algorithm>

namespace ontoscope {
namespace {

/// Whether a function or type can mention a type parameter that is not its own, so must carry its argument along.
bool captures(const Evaluator& evaluator, Symbol holder, Symbol parameter)
{
    const FileFacts& facts = evaluator.facts(holder.file);
    const Decl& decl = facts[holder.id];
    const bool isNameless = decl.name == NameId::None;
    if (!parameter)
        return isNameless;
    const ScopeId home = evaluator.decl(parameter).scope;
    if (evaluator.facts(parameter.file)[home].kind < ScopeKind::Type)
        return isNameless;
    if (parameter.file != holder.file || decl.has(DeclFlag::Static))
        return false;
    for (ScopeId id = decl.scope; id != ScopeId::None; id = facts[id].parent) {
        if (id == home)
            return true;
    }
    return false;
}

/// Whether one of the project's own types may be inside.
bool mayHoldOurs(const Evaluator& evaluator, TypeRef type)
{
    const auto holds = [&](TypeRef part) { return mayHoldOurs(evaluator, part); };
    return (type->symbol && !evaluator.isStub(type->symbol) && !type->is(TypeKind::Module))
        || std::ranges::any_of(type->items, holds) || std::ranges::any_of(type->bindings, holds, &Binding::type);
}

} // namespace

TypeRef Evaluator::instance(Symbol type, std::span<const TypeRef> arguments)
{
    if (!type)
        return unknown();
    Type result { .kind = TypeKind::Instance, .symbol = m_identity.canonical(type) };
    if (!arguments.empty()) {
        const std::vector<Symbol> wanted = typeParameters(result.symbol);
        for (std::size_t index = 0; index < std::min(wanted.size(), arguments.size()); ++index)
            result.bindings.push_back({ wanted[index], arguments[index] });
    }
    return intern(std::move(result));
}

TypeRef Evaluator::selfInstance(Symbol type)
{
    TypeRef scratch = nullptr;
    return m_selfInstances.get(m_memo, type, scratch, [&] {
        std::vector<TypeRef> arguments;
        for (const Symbol parameter : typeParameters(type))
            arguments.push_back(instance(parameter));
        return instance(type, arguments);
    });
}

std::vector<Symbol> Evaluator::typeParameters(Symbol symbol)
{
    if (!symbol)
        return {};
    if (auto special = rules(symbol.file).typeParameters(*this, symbol))
        return std::move(*special);
    std::vector<Symbol> found;
    const FileFacts& source = facts(symbol.file);
    for (const DeclId id : source.declaredIn(source[symbol.id].inner)) {
        if (source[id].kind == DeclKind::TypeParameter)
            found.push_back({ symbol.file, id });
    }
    return found;
}

TypeRef Evaluator::erasure(Symbol parameter)
{
    const Decl& record = decl(parameter);
    if (record.type != ExprId::None)
        return evaluateType({ parameter.file, record.type });
    // A bounded one still has the members of its bounds.
    return record.bases != ListId::None ? instance(parameter) : unknown();
}

TypeRef Evaluator::typeArgument(TypeRef type, std::size_t index)
{
    if (type->is(TypeKind::External))
        return index < type->items.size() ? type->items[index] : externalResult({ &type, 1 });
    const std::vector<Symbol> wanted = typeParameters(type->symbol);
    const TypeRef argument = index < wanted.size() ? boundType(type->bindings, wanted[index]) : nullptr;
    return argument != nullptr ? argument : unknown();
}

TypeRef Evaluator::meta(TypeRef type)
{
    if (!type->isKnown() || type->is(TypeKind::External) || type->is(TypeKind::Null))
        return type;
    return intern({ .kind = TypeKind::Meta, .items = { type } });
}

TypeRef Evaluator::denoted(TypeRef value)
{
    switch (value->kind) {
    case TypeKind::Meta:
        return value->items.front();
    case TypeKind::Instance:
        return decl(value->symbol).kind == DeclKind::Object ? value : unknown();
    case TypeKind::Function:
        return decl(value->symbol).name == NameId::None ? value : unknown();
    case TypeKind::Module:
    case TypeKind::Overloads:
    case TypeKind::Projection:
        return unknown();
    case TypeKind::Tuple:
    case TypeKind::Union:
    case TypeKind::Intersection:
        break;
    default:
        return value;
    }
    Type type = *value;
    if (type.is(TypeKind::Intersection))
        std::erase_if(type.items, [](TypeRef item) { return item->is(TypeKind::Module); });
    for (TypeRef& item : type.items)
        item = denoted(item);
    return type.is(TypeKind::Union) || (type.is(TypeKind::Intersection) && type.items.size() < 2)
        ? unite(type.items)
        : intern(std::move(type));
}

TypeRef Evaluator::withPointers(TypeRef type, int pointers)
{
    const auto count = static_cast<std::uint8_t>(std::clamp(pointers, 0, 8));
    if (type->pointers == count)
        return type;
    Type changed = *type;
    changed.pointers = count;
    return intern(std::move(changed));
}

TypeRef Evaluator::bare(TypeRef type)
{
    if (type->pointers == 0 && !type->isSelf)
        return type;
    Type changed = *type;
    changed.pointers = 0;
    changed.isSelf = false;
    return intern(std::move(changed));
}

TypeRef Evaluator::substitute(TypeRef type, const Bindings& bindings)
{
    if (bindings.empty() || (!type->symbol && type->items.empty()) || type->is(TypeKind::Module))
        return type;
    if (type->isSelf || isTypeParameter(type)) {
        const TypeRef argument = boundType(bindings, type->isSelf ? Symbol() : type->symbol);
        if (argument != nullptr && (!type->isSelf || !argument->is(TypeKind::Function)))
            return withPointers(argument, argument->pointers + type->pointers);
        if (!type->isSelf)
            return type;
    }
    if (type->is(TypeKind::Projection))
        return substituteProjection(type, bindings);

    Bindings captured;
    for (const Binding& binding : bindings) {
        if (type->symbol && captures(*this, type->symbol, binding.parameter)
            && boundType(type->bindings, binding.parameter) == nullptr)
            captured.push_back(binding);
    }
    if (type->bindings.empty() && type->items.empty() && captured.empty())
        return type;
    Type result = *type;
    for (Binding& binding : result.bindings)
        binding.type = substitute(binding.type, bindings);
    result.bindings.insert(result.bindings.end(), captured.begin(), captured.end());
    for (TypeRef& item : result.items)
        item = substitute(item, bindings);
    if (result.is(TypeKind::Meta))
        return meta(result.items.front());
    return result.is(TypeKind::Union) ? unite(result.items) : reduced(intern(std::move(result)));
}

TypeRef Evaluator::reduced(TypeRef type)
{
    if (!type->is(TypeKind::Instance) || type->bindings.empty() || !isStub(type->symbol))
        return type;
    // Types that compute with each other reach the same operator along very many paths.
    TypeRef scratch = nullptr;
    return m_reductions.get(m_memo, type, scratch, [&] {
        // A type that expands for ever may fork at each level, so it must run out of depth on its first descent.
        constexpr std::uint32_t mostNested = 40;
        const Memo::Step step(m_memo, Memo::maximumDepth / mostNested);
        return step ? rules(type->symbol.file).reduce(*this, type) : unknown();
    });
}

TypeRef Evaluator::substituteProjection(TypeRef projection, const Bindings& bindings)
{
    const TypeRef base = substitute(projection->items.front(), bindings);
    if (base == projection->items.front())
        return projection;
    const Lookup found = lookupMember({ projection->symbol.file }, meta(base), nameOf(projection->symbol), Space::Type);
    if (!found)
        return found.outcome == Outcome::External ? externalResult({ &base, 1 }) : unknown();
    const TypeRef type = denoted(found.hits.front().type);
    return withPointers(type, type->pointers + projection->pointers);
}

TypeRef Evaluator::externalResult(std::span<const TypeRef> inputs)
{
    const bool isTainted = std::ranges::any_of(inputs, [this](TypeRef type) { return mayHoldOurs(*this, type); });
    if (isTainted)
        m_memo.noteLoss();
    return isTainted ? unknown() : plain(TypeKind::External);
}

TypeRef Evaluator::builtin(FileId from, std::string_view path, std::span<const TypeRef> arguments)
{
    TypeRef value = intern({ .kind = TypeKind::Module, .key = NamespaceKey::Global });
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find('.'));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        const Lookup found = lookupMember({ from }, value, part, Space::Type);
        if (!found)
            return plain(TypeKind::External);
        value = found.hits.front().type;
    }
    const TypeRef type = denoted(value);
    return type->is(TypeKind::Instance) && !arguments.empty() ? instance(type->symbol, arguments) : type;
}

std::vector<TypeRef> Evaluator::supertypes(TypeRef type)
{
    Ancestry::Line scratch;
    return m_ancestry.lineOf(type, scratch).types;
}

TypeRef Evaluator::asInstanceOf(TypeRef type, Symbol base)
{
    if (type->is(TypeKind::Intersection)) {
        for (const TypeRef item : type->items) {
            if (const TypeRef view = asInstanceOf(item, base); view->isKnown())
                return view;
        }
    }
    if (type->is(TypeKind::Instance) && type->symbol == base)
        return type;
    Ancestry::Line scratch;
    for (const TypeRef ancestor : m_ancestry.lineOf(type, scratch).types) {
        if (ancestor->is(TypeKind::Instance) && ancestor->symbol == base)
            return ancestor;
    }
    return unknown();
}

} // namespace ontoscope
