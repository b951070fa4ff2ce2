#include "ontology/languages/swift/SwiftRules.h"

#include <algorithm>

namespace ontoscope::swift {
namespace {

bool isTuple(const Semantics& semantics, TypeRef type)
{
    return type->is(TypeKind::Tuple)
        || (type->is(TypeKind::Instance) && semantics.decl(type->symbol).has(labelledTuple));
}

std::optional<Fit> fitOfClosure(Semantics& semantics, TypeRef closure, TypeRef parameter)
{
    const std::vector<Symbol> offered = semantics.parameters(closure);
    const TypeRef signature = semantics.signatureOf(parameter);
    if (!signature->isKnown())
        return stubName(semantics, parameter).empty() ? std::optional<Fit>() : Fit::No;
    const std::size_t wanted = semantics.parameters(signature).size();
    // One tuple may be taken apart into several parameters.
    if (wanted == 1 && offered.size() > 1)
        return Fit::Converts;
    return {};
}

bool mayBeClosure(Semantics& semantics, Symbol parameter)
{
    return semantics.decl(parameter).has(takesClosure) || semantics.valueOf(parameter)->is(TypeKind::Function);
}

} // namespace

std::string_view stubName(const Semantics& semantics, TypeRef type)
{
    const bool isStubType
        = type->is(TypeKind::Instance) && semantics.isStub(type->symbol) && isType(semantics.decl(type->symbol).kind);
    return isStubType ? semantics.nameOf(type->symbol).text : std::string_view();
}

bool isNumber(Semantics& semantics, TypeRef type)
{
    const std::string_view name = stubName(semantics, type);
    return name.starts_with("Int") || name.starts_with("UInt") || name == "Double" || name.ends_with("Float");
}

std::optional<Fit> SwiftRules::fit(Semantics& semantics, TypeRef argument, TypeRef parameter) const
{
    if (!argument->isKnown() || !parameter->isKnown() || argument == parameter)
        return {};
    const std::string_view wanted = stubName(semantics, parameter);
    if (argument->is(TypeKind::Null))
        return parameter->pointers > 0 ? Fit::Widens : Fit::Maybe;
    if (wanted == "Any" || wanted == "AnyObject" || wanted == "AnyHashable")
        return Fit::Converts;
    const FileId file = parameter->symbol ? parameter->symbol.file : argument->symbol.file;
    if (file == FileId::None)
        return {};
    if (argument->pointers > 0 || parameter->pointers > 0) {
        const Fit wrapped
            = semantics.fit(file, semantics.withPointers(argument, 0), semantics.withPointers(parameter, 0));
        const bool isGeneric = parameter->is(TypeKind::Instance) && !isType(semantics.decl(parameter->symbol).kind);
        if (argument->pointers == parameter->pointers || isGeneric)
            return wrapped;
        return std::min(wrapped, argument->pointers < parameter->pointers ? Fit::Widens : Fit::Converts);
    }
    if (argument->is(TypeKind::Function))
        return fitOfClosure(semantics, argument, parameter);
    // An autoclosure takes what it returns.
    if (parameter->is(TypeKind::Function) && argument->is(TypeKind::Instance)
        && semantics.parameters(parameter).empty())
        return std::min(Fit::Converts, semantics.fit(file, argument, semantics.callResult(parameter)));
    if (isTuple(semantics, argument) && isTuple(semantics, parameter))
        return Fit::Widens;
    if (argument->is(TypeKind::Meta) && parameter->is(TypeKind::Meta))
        return semantics.fit(file, argument->items.front(), parameter->items.front());

    // Literals are given their default types, but may become others.
    const std::string_view given = stubName(semantics, argument);
    if (given == wanted)
        return {};
    const bool isReal = wanted == "Double" || wanted.ends_with("Float");
    if ((given == "Int" && isNumber(semantics, parameter)) || ((given == "Double" || given == "CGFloat") && isReal))
        return wanted == "Double" ? Fit::Widens : Fit::Converts;
    if ((given == "String" && wanted == "Character") || (given == "Array" && wanted == "Set"))
        return Fit::Converts;
    return {};
}

/// The first word of the parameter as it is written.
Name SwiftRules::argumentLabel(Semantics& semantics, Symbol parameter) const
{
    const Decl& decl = semantics.decl(parameter);
    if (decl.has(unlabelled))
        return {};
    if (decl.has(DeclFlag::Synthetic))
        return semantics.nameOf(parameter);
    std::string_view text = semantics.project().file(parameter.file).text.text(decl.range);
    text.remove_prefix(text.starts_with('`') ? 1 : 0);
    return text.substr(0, text.find_first_of(" \t\n:`"));
}

/// In order: an argument passes over optional parameters until its label fits. The first trailing closure has no
/// label, and goes to the next parameter that can take a function.
std::optional<std::vector<int>> SwiftRules::assignArguments(
    Semantics& semantics, ExprRef call, std::span<const Symbol> parameters) const
{
    const FileFacts& facts = semantics.facts(call.file);
    const auto arguments = facts[facts[call.id].items()];
    const auto isOptional
        = [&](Symbol parameter) { return semantics.decl(parameter).has(DeclFlag::Optional | DeclFlag::Variadic); };
    std::vector<int> assigned;
    std::size_t next = 0;
    for (const ExprId argument : arguments) {
        const Name label = facts[argument].kind == ExprKind::Key ? facts.nameOf(argument) : Name();
        const bool isTrailing = label.isEmpty() && facts[argument].flags.has(trailing);
        if (label.isEmpty() && !isTrailing && next > 0
            && semantics.decl(parameters[next - 1]).has(DeclFlag::Variadic)) {
            assigned.push_back(static_cast<int>(next - 1));
            continue;
        }
        const auto takes = [&](std::size_t index) {
            const Symbol parameter = parameters[index];
            if (!isTrailing)
                return argumentLabel(semantics, parameter) == label;
            const bool isNeededLater
                = argument == arguments.back() && !std::ranges::all_of(parameters.subspan(index + 1), isOptional);
            return !isOptional(parameter) || index + 1 == parameters.size()
                || (!isNeededLater && mayBeClosure(semantics, parameter));
        };
        std::size_t index = next;
        while (index < parameters.size() && !takes(index) && isOptional(parameters[index]))
            ++index;
        const bool isTaken = index < parameters.size() && takes(index);
        assigned.push_back(isTaken ? static_cast<int>(index) : -1);
        next = isTaken ? index + 1 : next;
    }
    return assigned;
}

/// Whether each argument such as `.red` names a member of its parameter's type.
bool SwiftRules::hasImplicitMembers(Semantics& semantics, ExprRef call, TypeRef function) const
{
    const FileFacts& facts = semantics.facts(call.file);
    const std::vector<Symbol> parameters = semantics.parameters(function);
    const std::vector<int> assigned = assignArguments(semantics, call, parameters).value_or(std::vector<int>());
    for (std::size_t index = 0; const ExprId argument : facts[facts[call.id].items()]) {
        const Expr& value = facts[facts[argument].kind == ExprKind::Key ? facts[argument].operand : argument];
        const int position = assigned[index++];
        if (value.kind != ExprKind::Expected || value.name == NameId::None || position < 0)
            continue;
        const TypeRef type = semantics.substitute(
            semantics.valueOf(parameters[static_cast<std::size_t>(position)]), function->bindings);
        if (!semantics.lookupMember(
                { call.file }, semantics.meta(semantics.withPointers(type, 0)), facts[value.name], anySpace))
            return false;
    }
    return true;
}

bool SwiftRules::acceptsLabels(Semantics& semantics, ExprRef call, TypeRef function) const
{
    const std::vector<Symbol> parameters = semantics.parameters(function);
    const std::vector<int> assigned = assignArguments(semantics, call, parameters).value_or(std::vector<int>());
    for (int index = 0; const Symbol parameter : parameters) {
        if (!std::ranges::contains(assigned, index++)
            && !semantics.decl(parameter).has(DeclFlag::Optional | DeclFlag::Variadic))
            return false;
    }
    return !std::ranges::contains(assigned, -1);
}

} // namespace ontoscope::swift
