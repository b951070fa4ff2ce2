#include "ontology/languages/csharp/CSharpRules.h"

#include <algorithm>
#include <array>

namespace ontoscope::csharp {
namespace {

struct Number {
    std::string_view name;
    int size; ///< Greater for one that holds all values of another.
    bool isSigned;
};

constexpr auto numbers = std::to_array<Number>(
    { { "sbyte", 1, true }, { "byte", 1, false }, { "short", 2, true }, { "ushort", 2, false }, { "char", 2, false },
        { "int", 3, true }, { "uint", 3, false }, { "nint", 4, true }, { "nuint", 4, false }, { "long", 5, true },
        { "ulong", 5, false }, { "float", 6, true }, { "double", 7, true }, { "decimal", 8, true } });

const Number* numberNamed(std::string_view name)
{
    const auto found = name.empty() ? numbers.end() : std::ranges::find(numbers, name, &Number::name);
    return found != numbers.end() ? &*found : nullptr;
}

Fit fitOfNumber(const Number& given, const Number& wanted)
{
    if (&given == &wanted)
        return Fit::Exact;
    const bool isReal = given.name == "float" || given.name == "double";
    if (wanted.name == "char" || (isReal && wanted.name == "decimal"))
        return Fit::No;
    if (given.size < wanted.size && (wanted.isSigned || !given.isSigned))
        return Fit::Widens;
    // A constant fits any integer type that can hold it.
    return given.name == "int" ? Fit::Maybe : Fit::No;
}

bool isTuple(const Semantics& semantics, TypeRef type)
{
    return type->is(TypeKind::Tuple)
        || (type->is(TypeKind::Instance) && semantics.decl(type->symbol).has(positional)
            && semantics.nameOf(type->symbol).isEmpty());
}

bool isTypeParameter(const Semantics& semantics, TypeRef type)
{
    return type->is(TypeKind::Instance) && semantics.decl(type->symbol).kind == DeclKind::TypeParameter;
}

/// Whether an `implicit operator` of either type leads from one to the other.
bool hasConversion(Semantics& semantics, TypeRef argument, TypeRef parameter)
{
    const auto passes = [&](TypeRef from, TypeRef to) {
        const Number* one = numberNamed(stubName(semantics, from));
        const Number* other = numberNamed(stubName(semantics, to));
        if (one != nullptr && other != nullptr)
            return fitOfNumber(*one, *other) > Fit::Maybe;
        if (to->is(TypeKind::Instance))
            return isTypeParameter(semantics, to) || semantics.asInstanceOf(from, to->symbol)->isKnown();
        return from->kind == to->kind && from->key == to->key;
    };
    for (const TypeRef holder : { parameter, argument }) {
        if (!holder->is(TypeKind::Instance))
            continue;
        const FileFacts& facts = semantics.facts(holder->symbol.file);
        const NameId name = facts.find("implicit");
        if (name == NameId::None)
            continue;
        for (const DeclId id : facts.declaredIn(facts[holder->symbol.id].inner, name)) {
            const Symbol conversion { holder->symbol.file, id };
            const std::vector<Symbol> inputs = semantics.parameters(semantics.valueOf(conversion));
            const TypeRef result = semantics.evaluateType({ conversion.file, facts[id].type });
            if (inputs.size() == 1
                && passes(argument, semantics.substitute(semantics.valueOf(inputs.front()), holder->bindings))
                && passes(semantics.substitute(result, holder->bindings), parameter))
                return true;
        }
    }
    return false;
}

/// By what a lambda returns, which tells `Action` from `Func<T>` and `Func<T>` from `Func<Task<T>>`.
Fit fitOfResult(Semantics& semantics, TypeRef lambda, TypeRef signature)
{
    const Decl& decl = semantics.decl(lambda->symbol);
    const Decl& invoke = semantics.decl(signature->symbol);
    const TypeRef wanted
        = semantics.substitute(semantics.evaluateType({ signature->symbol.file, invoke.type }), signature->bindings);
    const bool wantsNothing = stubName(semantics, wanted) == "void";
    const bool hasValue = decl.value != ExprId::None || decl.has(returnsValue);
    if (decl.has(DeclFlag::Async)) {
        if (wantsNothing || isTypeParameter(semantics, wanted))
            return Fit::Converts;
        return wanted->bindings.empty() == hasValue ? Fit::Widens : Fit::Exact;
    }
    if (!decl.has(expressionBodied)) {
        if (wantsNothing || !hasValue)
            return wantsNothing == !hasValue ? Fit::Exact : hasValue ? Fit::No : Fit::Maybe;
    }
    const TypeRef result = semantics.callResult(lambda);
    if (stubName(semantics, result) == "void")
        return wantsNothing ? Fit::Exact : Fit::No;
    if (wantsNothing)
        return result->isKnown() && !result->is(TypeKind::External) ? Fit::Converts : Fit::Maybe;
    if (isTypeParameter(semantics, wanted))
        return result->isKnown() ? Fit::Widens : Fit::Maybe;
    return semantics.fit(lambda->symbol.file, result, wanted);
}

std::optional<Fit> fitOfFunction(Semantics& semantics, TypeRef argument, TypeRef parameter)
{
    if (!parameter->is(TypeKind::Instance) || isTypeParameter(semantics, parameter))
        return parameter->is(TypeKind::Instance) ? Fit::Converts : Fit::Maybe;
    const TypeRef signature = semantics.signatureOf(parameter);
    if (!signature->isKnown())
        return stubName(semantics, parameter) == "Delegate" ? Fit::Converts : Fit::No;
    const std::vector<Symbol> wanted = semantics.parameters(signature);
    const auto fitOfOne = [&](TypeRef function) {
        const std::vector<Symbol> offered = semantics.parameters(function);
        const bool takesAny = offered.size() == 1 && semantics.nameOf(offered.front()).isEmpty();
        if (offered.size() != wanted.size() && !takesAny)
            return Fit::No;
        for (std::size_t index = 0; index < offered.size() && !takesAny; ++index) {
            const TypeRef given = semantics.substitute(semantics.valueOf(wanted[index]), signature->bindings);
            if (semantics.decl(offered[index]).type != ExprId::None && !isTypeParameter(semantics, given)
                && semantics.fit(function->symbol.file, given, semantics.valueOf(offered[index])) == Fit::No)
                return Fit::No;
        }
        if (semantics.nameOf(function->symbol).isEmpty())
            return fitOfResult(semantics, function, signature);
        const auto isVoid = [&](TypeRef callee) { return stubName(semantics, semantics.callResult(callee)) == "void"; };
        return isVoid(function) == isVoid(signature) ? Fit::Exact : Fit::No;
    };
    Fit best = argument->is(TypeKind::Function) ? fitOfOne(argument) : Fit::No;
    for (const TypeRef overload : argument->items)
        best = std::max(best, fitOfOne(overload));
    return best;
}

} // namespace

std::string_view stubName(const Semantics& semantics, TypeRef type)
{
    const bool isStubType
        = type->is(TypeKind::Instance) && semantics.isStub(type->symbol) && !isTypeParameter(semantics, type);
    return isStubType ? semantics.nameOf(type->symbol).text : std::string_view();
}

TypeRef withoutNull(Semantics& semantics, TypeRef type)
{
    return stubName(semantics, type) == "Nullable" ? semantics.typeArgument(type, 0) : type;
}

bool isValueType(const Semantics& semantics, TypeRef type)
{
    if (!type->is(TypeKind::Instance) || type->pointers > 0)
        return false;
    const Decl& decl = semantics.decl(type->symbol);
    return decl.kind == DeclKind::Struct || decl.kind == DeclKind::Enum
        || (decl.kind == DeclKind::TypeParameter && decl.has(specialForm));
}

TypeRef promoted(Semantics& semantics, FileId from, TypeRef left, TypeRef right)
{
    const Number* one = numberNamed(stubName(semantics, left));
    const Number* other = numberNamed(stubName(semantics, right));
    if (one == nullptr || other == nullptr)
        return nullptr;
    if (std::max(one->size, other->size) < numberNamed("int")->size)
        return semantics.builtin(from, "int");
    return one->size > other->size || (one->size == other->size && !one->isSigned) ? left : right;
}

std::optional<Fit> CSharpRules::fit(Semantics& semantics, TypeRef argument, TypeRef parameter) const
{
    if (!argument->isKnown() || !parameter->isKnown() || argument == parameter)
        return {};
    const std::string_view wanted = stubName(semantics, parameter);
    if (wanted == "object")
        return Fit::Converts;
    if (argument->is(TypeKind::Null))
        return isValueType(semantics, parameter) && wanted != "Nullable" ? Fit::No : Fit::Widens;
    if (argument->is(TypeKind::Function) || argument->is(TypeKind::Overloads))
        return fitOfFunction(semantics, argument, parameter);
    if (wanted == "Nullable") {
        const Fit inner = semantics.fit(
            parameter->symbol.file, withoutNull(semantics, argument), withoutNull(semantics, parameter));
        return std::min(inner, Fit::Widens);
    }
    if (isTuple(semantics, argument) && isTuple(semantics, parameter))
        return Fit::Widens;

    const Number* wantedNumber = numberNamed(wanted);
    const std::string_view given = stubName(semantics, argument);
    if (const Number* number = numberNamed(given);
        number != nullptr && wantedNumber != nullptr && argument->pointers == 0)
        return parameter->pointers == 0 ? fitOfNumber(*number, *wantedNumber) : Fit::No;
    if (argument->symbol != parameter->symbol && !isTypeParameter(semantics, parameter)
        && hasConversion(semantics, argument, parameter))
        return Fit::Converts;
    const bool wantsKeywordType
        = wantedNumber != nullptr || wanted == "string" || wanted == "bool" || wanted == "Array";
    if (wantsKeywordType && argument->symbol != parameter->symbol
        && (argument->symbol || argument->key != NamespaceKey::None))
        return given == wanted ? Fit::Widens : Fit::No;
    if (given == "object" && !isTypeParameter(semantics, parameter))
        return Fit::No;
    return {};
}

} // namespace ontoscope::csharp
