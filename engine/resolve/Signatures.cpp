#include "engine/resolve/Evaluator.h"
#include "engine/resolve/Search.h"

#include <algorithm>

namespace ontoscope {
namespace {

TypeRef abstractMethodOf(Evaluator& evaluator, TypeRef interface, TypeRef receiver)
{
    const FileFacts& facts = evaluator.facts(interface->symbol.file);
    if (!isAbstractType(facts[interface->symbol.id].kind))
        return nullptr;
    for (const DeclId id : facts.declaredIn(facts[interface->symbol.id].inner)) {
        if (isFunction(facts[id].kind) && facts[id].has(DeclFlag::Abstract))
            return memberValue(evaluator, { interface->symbol.file, id }, interface->bindings, receiver, true);
    }
    return nullptr;
}

} // namespace

TypeRef declaredResult(Evaluator& evaluator, Symbol function)
{
    const Decl& decl = evaluator.decl(function);
    TypeRef result = nullptr;
    if (decl.type != ExprId::None)
        result = evaluator.evaluateType({ function.file, decl.type });
    else if (decl.kind == DeclKind::Constructor || decl.kind == DeclKind::EnumMember)
        result = evaluator.selfInstance(evaluator.ownerOf(function));
    else
        result = evaluator.evaluate({ function.file, decl.value });
    return evaluator.rules(function.file).adjustResult(evaluator, function, result);
}

TypeRef parameterType(Evaluator& evaluator, TypeRef function, Symbol parameter)
{
    return evaluator.substitute(
        evaluator.evaluateType({ parameter.file, evaluator.decl(parameter).type }), function->bindings);
}

std::vector<TypeRef> constructorsOf(Evaluator& evaluator, TypeRef instance)
{
    std::vector<TypeRef> constructors;
    Ancestry::Line scratch;
    for (const TypeRef ancestor : evaluator.ancestry().lineOf(instance, scratch).types) {
        if (!ancestor->is(TypeKind::Instance))
            break;
        for (const Symbol constructor : evaluator.ancestry().constructorsIn(ancestor->symbol))
            constructors.push_back(memberValue(evaluator, constructor, ancestor->bindings, instance, true));
        if (!constructors.empty())
            break;
    }
    std::erase_if(constructors, [](TypeRef type) { return !type->is(TypeKind::Function); });
    return constructors;
}

std::vector<Symbol> Evaluator::parameters(TypeRef function)
{
    std::vector<Symbol> found;
    if (!function->is(TypeKind::Function))
        return found;
    const FileFacts& source = facts(function->symbol.file);
    for (const DeclId id : source.declaredIn(source[function->symbol.id].inner)) {
        if (source[id].kind == DeclKind::Parameter && !(function->isBound && source[id].has(DeclFlag::Receiver)))
            found.push_back({ function->symbol.file, id });
    }
    return found;
}

TypeRef Evaluator::signatureOf(TypeRef callable)
{
    if (callable->is(TypeKind::Function))
        return callable;
    const Memo::Step step(m_memo);
    if (!step)
        return unknown();
    if (callable->is(TypeKind::Overloads) || callable->is(TypeKind::Union) || callable->is(TypeKind::Intersection)) {
        for (const TypeRef item : callable->items) {
            if (const TypeRef signature = signatureOf(item); signature->isKnown())
                return signature;
        }
    }
    if (!callable->is(TypeKind::Instance) && !callable->is(TypeKind::Projection))
        return unknown();

    const Traits& switches = traits(callable->symbol.file);
    const bool mayBeFunctional
        = switches.functionalInterfaces && (isAbstractType(decl(callable->symbol).kind) || isTypeParameter(callable));
    Ancestry::Line scratch;
    for (const TypeRef ancestor : m_ancestry.lineOf(callable, scratch).types) {
        if (ancestor->is(TypeKind::Function))
            return ancestor;
        if (!mayBeFunctional || !ancestor->is(TypeKind::Instance))
            continue;
        if (const TypeRef method = abstractMethodOf(*this, ancestor, callable))
            return method;
    }
    if (switches.callMethod.isEmpty())
        return unknown();
    const TypeRef method = memberType({ callable->symbol.file }, callable, switches.callMethod);
    return method->is(TypeKind::Instance) ? unknown() : signatureOf(method);
}

std::vector<std::size_t> Evaluator::choose(
    FileId from, std::span<const TypeRef> functions, std::span<const TypeRef> arguments)
{
    if (functions.empty())
        return {};
    CallSite site(*this, from, arguments);
    CallSite::Choice choice = site.choose(functions);
    if (!site.canCall(functions[choice.best]))
        return {};
    choice.rivals.insert(choice.rivals.begin(), choice.best);
    return std::move(choice.rivals);
}

TypeRef Evaluator::callResult(TypeRef callee, std::span<const TypeRef> arguments)
{
    TypeRef declared = callee;
    while (!declared->symbol && !declared->items.empty())
        declared = declared->items.front();
    if (!declared->symbol)
        return callee->is(TypeKind::External) ? externalResult(arguments) : unknown();
    return CallSite(*this, declared->symbol.file, arguments).resultOf(callee);
}

} // namespace ontoscope
