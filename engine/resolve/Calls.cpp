#include "engine/resolve/Calls.h"

#include "engine/resolve/Evaluator.h"
#include "engine/resolve/Inference.h"

#include <algorithm>

namespace ontoscope {

CallSite::CallSite(Evaluator& evaluator, ExprRef call)
    : m_evaluator(evaluator)
    , m_call(call)
{
    const FileFacts& facts = evaluator.facts(call.file);
    const auto items = facts[facts[call.id].items()];
    m_arguments.reserve(items.size());
    for (const ExprId item : items) {
        const bool isNamed = facts[item].kind == ExprKind::Key;
        const ExprId value = isNamed ? facts[item].operand : item;
        const Expr& expr = facts[value];
        m_arguments.push_back({ .value = value,
            .label = isNamed ? facts.nameOf(item) : Name(),
            .isSpread = expr.kind == ExprKind::Spread,
            .isLambda = expr.kind == ExprKind::Declaration && isFunction(facts[expr.declaration()].kind) });
    }
}

CallSite::CallSite(Evaluator& evaluator, FileId file, std::span<const TypeRef> arguments)
    : m_evaluator(evaluator)
    , m_call { file }
{
    for (const TypeRef type : arguments)
        m_arguments.push_back({ .type = type });
}

TypeRef CallSite::callee()
{
    const ExprRef operand { m_call.file, m_evaluator.expr(m_call).operand };
    const TypeRef value = m_evaluator.evaluate(operand);
    const ExprKind kind = m_evaluator.expr(operand).kind;
    if (kind != ExprKind::Self && kind != ExprKind::Super)
        return value;
    return m_evaluator.meta(value->is(TypeKind::Intersection) ? value->items.front() : value);
}

TypeRef CallSite::typeOf(std::size_t argument)
{
    Argument& given = m_arguments[argument];
    if (given.type == nullptr)
        given.type = given.isSpread ? m_evaluator.unknown() : typeWithoutContext(given.value);
    return given.type;
}

/// An argument that takes its type from the parameter cannot help to choose the parameter.
TypeRef CallSite::typeWithoutContext(ExprId value)
{
    const FileFacts& facts = m_evaluator.facts(m_call.file);
    if (facts[value].kind == ExprKind::FirstKnown) {
        for (const ExprId item : facts[facts[value].items()]) {
            if (const TypeRef type = typeWithoutContext(item); type->isKnown())
                return type;
        }
        return m_evaluator.unknown();
    }
    ExprId innermost = value;
    while (facts[innermost].operand != ExprId::None && facts[innermost].kind != ExprKind::Expected)
        innermost = facts[innermost].operand;
    const Expr& start = facts[innermost];
    const bool needsContext = start.kind == ExprKind::Record || start.kind == ExprKind::Expected;
    return needsContext ? m_evaluator.unknown() : m_evaluator.evaluate({ m_call.file, value });
}

std::vector<TypeRef> CallSite::functionsOf(TypeRef callee)
{
    switch (callee->kind) {
    case TypeKind::Function:
        return { callee };
    case TypeKind::Overloads:
        return callee->items;
    case TypeKind::Meta:
        return constructorsOf(m_evaluator, callee->items.front());
    case TypeKind::Union:
    case TypeKind::Intersection:
        for (const TypeRef item : callee->items) {
            if (std::vector<TypeRef> functions = functionsOf(item); !functions.empty())
                return functions;
        }
        return {};
    default:
        break;
    }
    const Name method = m_evaluator.traits(m_call.file).callMethod;
    if (callee->is(TypeKind::Instance) && !method.isEmpty()) {
        const TypeRef member = m_evaluator.memberType(m_call, callee, method);
        if (member->is(TypeKind::Function) || member->is(TypeKind::Overloads))
            return functionsOf(member);
    }
    const TypeRef signature = m_evaluator.signatureOf(callee);
    return signature->isKnown() ? std::vector { signature } : std::vector<TypeRef>();
}

TypeRef CallSite::functionOf(TypeRef callee)
{
    const std::vector<TypeRef> functions = functionsOf(callee);
    return functions.empty() ? m_evaluator.unknown() : functions[choose(functions).best];
}

/// In terms of the function's type parameters.
TypeRef CallSite::patternFor(const CallMatch& match, std::size_t argument)
{
    const Symbol parameter = match.parameterOfArgument[argument];
    if (!parameter || m_evaluator.decl(parameter).type == ExprId::None)
        return m_evaluator.unknown();
    const Decl& decl = m_evaluator.decl(parameter);
    const TypeRef type = m_evaluator.evaluateType({ parameter.file, decl.type });
    if (decl.has(DeclFlag::KeywordRest))
        return m_evaluator.unknown();
    return decl.has(DeclFlag::Variadic) ? m_evaluator.rules(parameter.file).variadicElement(m_evaluator, type) : type;
}

/// A generic call that its own arguments leave open, as in `collect(toList())`, is completed by the parameter.
TypeRef CallSite::typeInContext(std::size_t argument, TypeRef pattern, TypeRef function, Bindings known)
{
    const TypeRef type = typeOf(argument);
    const ExprRef value { m_call.file, m_arguments[argument].value };
    if (m_evaluator.expr(value).kind != ExprKind::Call || pattern->bindings.empty()
        || std::ranges::all_of(type->bindings, &Type::isKnown, &Binding::type))
        return type;
    for (const Symbol parameter : m_evaluator.typeParameters(function->symbol)) {
        if (boundType(known, parameter) == nullptr)
            known.push_back({ parameter, m_evaluator.unknown() });
    }
    CallSite inner(m_evaluator, value);
    inner.m_expected = m_evaluator.substitute(pattern, known);
    const TypeRef completed = inner.resultOf(inner.callee());
    return completed->symbol == type->symbol ? completed : type;
}

Bindings CallSite::infer(const CallMatch& match, TypeRef result, std::optional<std::size_t> upTo)
{
    Inference inference(m_evaluator, m_call, match.function->bindings);
    for (const bool lambdas : { false, true }) {
        for (std::size_t index = 0; index < m_arguments.size(); ++index) {
            if (m_arguments[index].isLambda != lambdas || (upTo && (lambdas ? index >= *upTo : index == *upTo)))
                continue;
            if (const TypeRef pattern = patternFor(match, index); inference.isOpen(pattern))
                inference.unify(pattern, typeInContext(index, pattern, match.function, inference.bindings()));
        }
    }
    const ExprRef parent { m_call.file, m_evaluator.expr(m_call).parent };
    // An argument helps to choose the call around it, so only its own arguments may ask what that call expects.
    if (m_expected != nullptr)
        inference.unify(result, m_expected);
    else if ((m_evaluator.expr(parent).kind == ExprKind::Context || (upTo && parent)) && inference.isOpen(result))
        inference.unify(result, m_evaluator.expectedType(m_call));

    Bindings bindings = inference.bindings();
    const Symbol function = match.function->symbol;
    std::vector<Symbol> parameters = m_evaluator.typeParameters(function);
    if (const Symbol owner = boundType(bindings, {}) != nullptr ? m_evaluator.ownerOf(function) : Symbol()) {
        const FileFacts& facts = m_evaluator.facts(function.file);
        const Symbol holder { function.file, facts[facts[function.id].scope].owner };
        const std::vector<Symbol> outer = m_evaluator.typeParameters(holder.id == DeclId::File ? owner : holder);
        parameters.insert(parameters.end(), outer.begin(), outer.end());
    }
    for (const Symbol parameter : parameters) {
        // What a lambda is expected to be may be written as the bound of its type parameter.
        const bool keepsBound = upTo && m_evaluator.decl(parameter).bases != ListId::None;
        if (boundType(bindings, parameter) == nullptr && !keepsBound)
            bindings.push_back({ parameter, m_evaluator.erasure(parameter) });
    }
    return bindings;
}

TypeRef CallSite::resultOfFunction(TypeRef function)
{
    const TypeRef result = declaredResult(m_evaluator, function->symbol);
    if (!Inference(m_evaluator, m_call, function->bindings).isOpen(result))
        return m_evaluator.substitute(result, function->bindings);
    return m_evaluator.substitute(result, infer(match(function), result));
}

TypeRef CallSite::construct(TypeRef instance)
{
    if (!instance->is(TypeKind::Instance) || m_evaluator.isTypeParameter(instance) || instance->isSelf)
        return instance;
    const std::vector<Symbol> parameters = m_evaluator.typeParameters(instance->symbol);
    if (parameters.empty() || boundType(instance->bindings, parameters.front()) != nullptr)
        return instance;

    const TypeRef generic = m_evaluator.selfInstance(instance->symbol);
    Bindings found;
    if (const TypeRef constructor = functionOf(m_evaluator.meta(instance)); constructor->isKnown())
        found = infer(match(constructor), generic);
    Type type = *instance;
    for (const Symbol parameter : parameters) {
        const TypeRef argument = boundType(found, parameter);
        type.bindings.push_back({ parameter, argument != nullptr ? argument : m_evaluator.erasure(parameter) });
    }
    return m_evaluator.intern(std::move(type));
}

TypeRef CallSite::resultOf(TypeRef callee)
{
    const Memo::Step step(m_evaluator.memo());
    if (!step || !callee->isKnown())
        return m_evaluator.unknown();
    if (callee->is(TypeKind::Meta))
        return construct(callee->items.front());
    std::vector<TypeRef> types;
    if (callee->is(TypeKind::External)) {
        types.push_back(callee);
        for (std::size_t index = 0; index < m_arguments.size(); ++index)
            types.push_back(typeOf(index));
        return m_evaluator.externalResult(types);
    }
    if (callee->is(TypeKind::Union) || callee->is(TypeKind::Intersection)) {
        for (const TypeRef item : callee->items)
            types.push_back(resultOf(item));
        return m_evaluator.unite(types);
    }

    const std::vector<TypeRef> functions = functionsOf(callee);
    if (functions.empty())
        return m_evaluator.unknown();
    const Choice choice = choose(functions);
    const TypeRef function = functions[choice.best];
    const TypeRef result = resultOfFunction(function);
    if (m_evaluator.isStub(function->symbol) || !m_evaluator.traits(function->symbol.file).overloading)
        return result;
    const auto agrees = [&](std::size_t rival) { return resultOfFunction(functions[rival])->symbol == result->symbol; };
    return std::ranges::all_of(choice.rivals, agrees) ? result : m_evaluator.unknown();
}

TypeRef CallSite::expectedOf(std::size_t argument)
{
    if (argument >= m_arguments.size())
        return m_evaluator.unknown();
    const TypeRef target = callee();
    const TypeRef function = functionOf(target);
    if (!function->isKnown() && target->is(TypeKind::External)) {
        // A callback may be handed what another argument holds.
        m_evaluator.memo().noteLoss();
        return m_evaluator.externalResult({ &target, 1 });
    }
    if (!function->isKnown())
        return function;
    const CallMatch matched = match(function);
    const TypeRef pattern = patternFor(matched, argument);
    if (!Inference(m_evaluator, m_call, function->bindings).isOpen(pattern))
        return m_evaluator.substitute(pattern, function->bindings);

    const Bindings bindings = infer(matched, declaredResult(m_evaluator, function->symbol), argument);
    const TypeRef expected = m_evaluator.substitute(pattern, bindings);
    if (expected != pattern || !m_evaluator.isTypeParameter(pattern))
        return expected;
    const std::vector<TypeRef> bounds = m_evaluator.ancestry().writtenBases(pattern->symbol);
    const auto callable
        = std::ranges::find_if(bounds, [this](TypeRef bound) { return m_evaluator.signatureOf(bound)->isKnown(); });
    if (bounds.empty())
        return expected;
    return m_evaluator.substitute(callable != bounds.end() ? *callable : bounds.front(), bindings);
}

} // namespace ontoscope
