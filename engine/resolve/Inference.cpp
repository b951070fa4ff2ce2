#include "engine/resolve/Inference.h"

#include "engine/resolve/Evaluator.h"

#include <algorithm>

namespace ontoscope {

namespace {

/// A nameless type, which is known by its members alone.
bool isRecord(const Evaluator& evaluator, TypeRef type)
{
    return type->is(TypeKind::Instance) && evaluator.decl(type->symbol).name == NameId::None;
}

} // namespace

Inference::Inference(Evaluator& evaluator, ExprRef from, Bindings known)
    : m_evaluator(evaluator)
    , m_from(from)
    , m_bindings(std::move(known))
{
}

bool Inference::isOpen(TypeRef pattern) const
{
    if (m_evaluator.isTypeParameter(pattern)) {
        const TypeRef bound = boundType(m_bindings, pattern->symbol);
        return bound == nullptr || !bound->isKnown();
    }
    // What a function type or a nameless type mentions is in its declaration.
    return pattern->is(TypeKind::Function) || isRecord(m_evaluator, pattern)
        || std::ranges::any_of(pattern->bindings, [this](const Binding& binding) { return isOpen(binding.type); })
        || std::ranges::any_of(pattern->items, [this](TypeRef item) { return isOpen(item); });
}

void Inference::unify(TypeRef pattern, TypeRef actual)
{
    if (!actual->isKnown() || actual->is(TypeKind::Null) || !isOpen(pattern))
        return;
    const Memo::Step step(m_evaluator.memo());
    if (!step)
        return;
    if (m_evaluator.isTypeParameter(pattern)) {
        bindParameter(pattern, actual);
    } else if (pattern->is(TypeKind::Union)) {
        unifyUnion(pattern, actual);
    } else if (pattern->is(TypeKind::Intersection)) {
        for (const TypeRef item : pattern->items)
            unify(item, actual);
    } else if (actual->is(TypeKind::Union)) {
        for (const TypeRef item : actual->items)
            unify(pattern, item);
    } else if (pattern->is(TypeKind::Function)) {
        unifyFunction(pattern, actual);
    } else if (pattern->is(TypeKind::Instance)) {
        unifyInstance(pattern, actual);
    } else if (pattern->kind == actual->kind && pattern->key == actual->key) {
        for (std::size_t index = 0; index < std::min(pattern->items.size(), actual->items.size()); ++index)
            unify(pattern->items[index], actual->items[index]);
    }
}

void Inference::bindParameter(TypeRef parameter, TypeRef actual)
{
    bindType(m_bindings, parameter->symbol, m_evaluator.withPointers(actual, actual->pointers - parameter->pointers));
    // Bounds tie parameters together: `F: Fn(T) -> U`.
    const Symbol symbol = parameter->symbol;
    for (const ExprId bound : m_evaluator.facts(symbol.file)[m_evaluator.decl(symbol).bases])
        unify(m_evaluator.evaluateType({ symbol.file, bound }), actual);
}

void Inference::unifyUnion(TypeRef pattern, TypeRef actual)
{
    // In `T | List<T>`, a list says more about T than "T is a list".
    const Bindings before = m_bindings;
    for (const bool takesAnything : { false, true }) {
        for (const TypeRef item : pattern->items) {
            if (m_bindings == before && m_evaluator.isTypeParameter(item) == takesAnything)
                unify(item, actual);
        }
    }
}

void Inference::unifyInstance(TypeRef pattern, TypeRef actual)
{
    if (actual->is(TypeKind::Function) || actual->is(TypeKind::Overloads) || actual->is(TypeKind::Meta)) {
        if (const TypeRef signature = m_evaluator.signatureOf(pattern); signature->isKnown())
            return unifyFunction(signature, actual);
    }
    if (actual->is(TypeKind::External)) {
        for (const Binding& binding : pattern->bindings)
            unify(binding.type, m_evaluator.externalResult({ &actual, 1 }));
        return;
    }
    TypeRef view = m_evaluator.asInstanceOf(actual, pattern->symbol);
    if (!view->isKnown() && (isRecord(m_evaluator, actual) || isRecord(m_evaluator, pattern)))
        return unifyMembers(pattern, actual);
    if (!view->isKnown() && !actual->is(TypeKind::Instance)) {
        const TypeRef asClass = m_evaluator.rules(m_from.file).adjustReceiver(m_evaluator, m_from, actual);
        view = m_evaluator.asInstanceOf(asClass, pattern->symbol);
    }
    for (const Binding& binding : pattern->bindings) {
        if (const TypeRef argument = boundType(view->bindings, binding.parameter))
            unify(binding.type, argument);
        else if (view->isKnown() && m_evaluator.decl(binding.parameter).kind == DeclKind::TypeAlias)
            unify(binding.type,
                m_evaluator.denoted(m_evaluator.memberType(m_from, actual, m_evaluator.nameOf(binding.parameter))));
    }
}

void Inference::unifyMembers(TypeRef pattern, TypeRef actual)
{
    constexpr int maximumNesting = 3;
    if (m_nesting == maximumNesting)
        return;
    ++m_nesting;
    const Symbol record = (isRecord(m_evaluator, actual) ? actual : pattern)->symbol;
    const FileFacts& facts = m_evaluator.facts(record.file);
    for (const DeclId id : facts.declaredIn(facts[record.id].inner)) {
        if (const TypeRef wanted = m_evaluator.memberType(m_from, pattern, facts.nameOf(id)); isOpen(wanted))
            unify(wanted, m_evaluator.memberType(m_from, actual, facts.nameOf(id)));
    }
    --m_nesting;
}

void Inference::unifyFunction(TypeRef pattern, TypeRef actual)
{
    const TypeRef signature = m_evaluator.signatureOf(actual);
    std::vector<TypeRef> inputs;
    const std::vector<Symbol> offered = m_evaluator.parameters(signature);
    for (const Symbol parameter : m_evaluator.parameters(pattern)) {
        const TypeRef wanted = parameterType(m_evaluator, pattern, parameter);
        // An untyped parameter of a lambda gets its type from here, and has nothing to give.
        if (inputs.size() < offered.size() && m_evaluator.decl(offered[inputs.size()]).type != ExprId::None
            && !m_evaluator.isTypeParameter(parameterType(m_evaluator, signature, offered[inputs.size()])))
            unify(wanted, parameterType(m_evaluator, signature, offered[inputs.size()]));
        inputs.push_back(m_evaluator.substitute(wanted, m_bindings));
    }
    const TypeRef result = m_evaluator.substitute(declaredResult(m_evaluator, pattern->symbol), pattern->bindings);
    if (isOpen(result))
        unify(result, m_evaluator.callResult(actual, inputs));
}

} // namespace ontoscope
