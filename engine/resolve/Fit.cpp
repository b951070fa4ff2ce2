#include "engine/resolve/Evaluator.h"

#include <algorithm>

namespace ontoscope {
namespace {

Fit fitOfFunction(Evaluator& evaluator, TypeRef argument, TypeRef parameter)
{
    const TypeRef wanted = evaluator.signatureOf(parameter);
    if (!wanted->isKnown())
        return parameter->is(TypeKind::External) || evaluator.isStub(parameter->symbol) ? Fit::Maybe : Fit::No;
    if (!argument->is(TypeKind::Function) || evaluator.decl(argument->symbol).name != NameId::None)
        return Fit::Widens;
    const std::vector<Symbol> offered = evaluator.parameters(argument);
    const std::size_t count = evaluator.parameters(wanted).size();
    if (offered.size() == count)
        return Fit::Exact;
    const auto isRequired
        = [&](Symbol symbol) { return !evaluator.decl(symbol).has(DeclFlag::Optional | DeclFlag::Variadic); };
    const auto required = static_cast<std::size_t>(std::ranges::count_if(offered, isRequired));
    if (required <= count && count < offered.size())
        return Fit::Widens;
    // Where functions do not overload, a callback may ignore arguments.
    return required <= count && !evaluator.traits(argument->symbol.file).overloading ? Fit::Widens : Fit::No;
}

Fit fitOfArguments(Evaluator& evaluator, FileId from, TypeRef argument, TypeRef parameter)
{
    Fit worst = Fit::Exact;
    for (const Binding& binding : parameter->bindings) {
        const TypeRef given = boundType(argument->bindings, binding.parameter);
        if (given == nullptr || evaluator.isTypeParameter(binding.type))
            continue;
        const Fit fit = evaluator.fit(from, given, binding.type);
        worst = std::min(worst, fit == Fit::No || fit == Fit::Exact ? fit : Fit::Widens);
    }
    return worst;
}

Fit fitOfInstance(Evaluator& evaluator, FileId from, TypeRef argument, TypeRef parameter)
{
    Ancestry::Line scratch;
    const Ancestry::Line& line = evaluator.ancestry().lineOf(argument, scratch);
    bool hasUnknownBase = false;
    bool hasExternalBase = false;
    for (const TypeRef ancestor : line.types) {
        hasUnknownBase |= !ancestor->isKnown();
        hasExternalBase |= ancestor->is(TypeKind::External);
        if (ancestor->kind != parameter->kind || ancestor->symbol != parameter->symbol
            || ancestor->key != parameter->key)
            continue;
        const Fit nominal = ancestor == line.types.front() ? Fit::Exact : Fit::Widens;
        return std::min(nominal, fitOfArguments(evaluator, from, ancestor, parameter));
    }
    const bool isOutside = parameter->is(TypeKind::External) || evaluator.isStub(parameter->symbol);
    const bool isUnbounded = evaluator.isTypeParameter(argument) && line.types.size() == 1;
    if (hasUnknownBase || isUnbounded || (hasExternalBase && isOutside))
        return Fit::Maybe;
    // Stubs leave out bases that they do not declare.
    if (parameter->is(TypeKind::External) && evaluator.isStub(argument->symbol))
        return Fit::Maybe;
    return Fit::No;
}

Fit fitOfExternal(Evaluator& evaluator, TypeRef argument, TypeRef parameter)
{
    if (parameter->is(TypeKind::External))
        return argument->key != NamespaceKey::None && argument->key == parameter->key ? Fit::Exact : Fit::Maybe;
    return !parameter->is(TypeKind::Instance) || evaluator.isStub(parameter->symbol) ? Fit::Maybe : Fit::No;
}

Fit fitOfTypeParameter(Evaluator& evaluator, FileId from, TypeRef argument, TypeRef parameter)
{
    if (argument->pointers < parameter->pointers && argument->is(TypeKind::Instance))
        return Fit::No;
    Fit worst = Fit::Widens;
    for (const TypeRef bound : evaluator.ancestry().writtenBases(parameter->symbol)) {
        // Without its arguments, which may mention the parameter itself.
        const TypeRef raw = bound->is(TypeKind::Instance) ? evaluator.instance(bound->symbol) : bound;
        if (!evaluator.isTypeParameter(raw))
            worst = std::min(worst, evaluator.fit(from, evaluator.bare(argument), raw));
    }
    return worst;
}

} // namespace

Fit Evaluator::fit(FileId from, TypeRef argument, TypeRef parameter)
{
    const Memo::Step step(m_memo);
    if (!step)
        return Fit::Maybe;
    if (const auto special = rules(from).fit(*this, argument, parameter))
        return *special;
    if (!argument->isKnown() || !parameter->isKnown() || parameter->is(TypeKind::Projection))
        return Fit::Maybe;
    if (argument == parameter && !argument->is(TypeKind::External))
        return Fit::Exact;

    const auto bestOf = [](const std::vector<TypeRef>& items, const auto& fitOfItem) {
        Fit best = Fit::No;
        for (const TypeRef item : items)
            best = std::max(best, fitOfItem(item));
        return best;
    };
    if (argument->is(TypeKind::Union) || argument->is(TypeKind::Intersection))
        return bestOf(argument->items, [&](TypeRef item) { return fit(from, item, parameter); });
    if (parameter->is(TypeKind::Union) || parameter->is(TypeKind::Intersection))
        return bestOf(parameter->items, [&](TypeRef item) { return fit(from, argument, item); });
    if (argument->is(TypeKind::Null))
        return Fit::Widens;
    if (isTypeParameter(parameter))
        return fitOfTypeParameter(*this, from, argument, parameter);

    switch (argument->kind) {
    case TypeKind::External:
        return fitOfExternal(*this, argument, parameter);
    case TypeKind::Function:
    case TypeKind::Overloads:
        return fitOfFunction(*this, argument, parameter);
    case TypeKind::Instance:
        if (parameter->is(TypeKind::Function))
            return signatureOf(argument)->isKnown() ? Fit::Widens : Fit::No;
        if (argument->pointers != parameter->pointers && parameter->is(TypeKind::Instance)
            && !isTypeParameter(argument))
            return Fit::No;
        return fitOfInstance(*this, from, argument, parameter);
    default:
        if (argument->kind == parameter->kind)
            return argument->items.size() == parameter->items.size() ? Fit::Widens : Fit::No;
        return Fit::Maybe;
    }
}

} // namespace ontoscope
