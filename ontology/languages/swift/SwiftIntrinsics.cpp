#include "ontology/languages/swift/SwiftRules.h"

#include <array>

namespace ontoscope::swift {
namespace {

TypeRef optionalOf(Semantics& semantics, TypeRef value)
{
    if (value->is(TypeKind::Meta))
        return semantics.meta(semantics.withPointers(value->items.front(), 1));
    return value->isKnown() ? semantics.withPointers(value, 1) : value;
}

TypeRef partOf(Semantics& semantics, TypeRef whole, std::size_t index)
{
    if (whole->is(TypeKind::Tuple))
        return index < whole->items.size() ? whole->items[index] : nullptr;
    if (!whole->is(TypeKind::Instance) || !semantics.decl(whole->symbol).has(labelledTuple))
        return nullptr;
    const FileFacts& facts = semantics.facts(whole->symbol.file);
    for (const DeclId id : facts.declaredIn(facts[whole->symbol.id].inner)) {
        if (facts[id].kind == DeclKind::Field && index-- == 0)
            return semantics.substitute(semantics.valueOf({ whole->symbol.file, id }), whole->bindings);
    }
    return nullptr;
}

TypeRef payloadOf(Semantics& semantics, TypeRef enumerationCase, std::size_t index)
{
    const TypeRef function = semantics.signatureOf(enumerationCase);
    const std::vector<Symbol> values = semantics.parameters(function);
    return index < values.size() ? semantics.substitute(semantics.valueOf(values[index]), function->bindings) : nullptr;
}

TypeRef elementOf(Semantics& semantics, FileId file, TypeRef sequence)
{
    if (sequence->is(TypeKind::External))
        return sequence->items.size() < 2 ? semantics.typeArgument(sequence, 0) : semantics.unknown();
    return associatedType(semantics, file, semantics.withPointers(sequence, 0), "Element");
}

/// The first known type among every `step`th item.
TypeRef firstOf(Semantics& semantics, FileId file, ExprItems items, std::size_t start, std::size_t step)
{
    for (std::size_t index = start; index < items.size(); index += step) {
        if (semantics.facts(file)[items[index]].kind == ExprKind::Expected)
            continue;
        if (const TypeRef type = semantics.evaluate({ file, items[index] });
            type->isKnown() && !type->is(TypeKind::Null))
            return type;
    }
    return semantics.unknown();
}

TypeRef operatorResult(Semantics& semantics, ExprRef expression)
{
    const FileFacts& facts = semantics.facts(expression.file);
    const auto items = facts[facts[expression.id].items()];
    const Name token = facts.nameOf(expression.id);
    const std::array operands { firstOf(semantics, expression.file, items.first(1), 0, 1),
        firstOf(semantics, expression.file, items, 1, 1) };
    const auto resultOf = [&](const Lookup& declared) -> TypeRef {
        for (const Hit& hit : declared.hits) {
            const std::vector<Symbol> parameters = semantics.parameters(hit.type);
            const auto fits = [&](std::size_t index) {
                const TypeRef wanted = semantics.substitute(semantics.valueOf(parameters[index]), hit.type->bindings);
                return semantics.fit(expression.file, operands.at(index), wanted) > Fit::Maybe;
            };
            if (parameters.size() == 2 && fits(0) && fits(1))
                return semantics.callResult(hit.type, operands);
        }
        return nullptr;
    };
    for (const TypeRef operand : operands) {
        if (const TypeRef result
            = resultOf(semantics.lookupMember(expression, semantics.meta(operand), token, Space::Callable)))
            return result;
    }
    if (const TypeRef result = resultOf(semantics.lookupName(expression, token, Space::Callable)))
        return result;
    // The standard operators keep the type, of which a literal says least.
    const bool isStandard
        = token.text.size() == 1 || token.text.starts_with('&') || token == Name("<<") || token == Name(">>");
    if (!isStandard)
        return nullptr;
    const bool leftSaysLess = !operands[0]->isKnown() || stubName(semantics, operands[0]) == "Int";
    return leftSaysLess && operands[1]->isKnown() ? operands[1] : operands[0];
}

} // namespace

TypeRef associatedType(Semantics& semantics, FileId from, TypeRef type, Name name)
{
    const Lookup found = semantics.lookupMember({ from }, semantics.meta(type), name, Space::Type);
    return found ? semantics.denoted(found.hits.front().type) : semantics.unknown();
}

TypeRef SwiftRules::intrinsic(Semantics& semantics, ExprRef expression) const
{
    const FileId file = expression.file;
    const FileFacts& facts = semantics.facts(file);
    const auto items = facts[facts[expression.id].items()];
    const TypeRef operand = semantics.evaluate({ file, facts[expression.id].operand });
    switch (facts.nameOf(expression.id).hash) {
    case hashText(operation::optional):
        return optionalOf(semantics, operand);
    case hashText(operation::element):
        return elementOf(semantics, file, operand);
    case hashText(operation::part):
        return partOf(semantics, operand, items.size());
    case hashText(operation::payload):
        return payloadOf(semantics, operand, items.size());
    case hashText(operation::array):
        return semantics.builtin(file, "Array", std::array { firstOf(semantics, file, items, 0, 1) });
    case hashText(operation::dictionary):
        return semantics.builtin(file, "Dictionary",
            std::array { firstOf(semantics, file, items, 0, 2), firstOf(semantics, file, items, 1, 2) });
    default:
        return operatorResult(semantics, expression);
    }
}

TypeRef SwiftRules::expectedItem(Semantics& semantics, ExprRef intrinsic, std::size_t index) const
{
    const FileFacts& facts = semantics.facts(intrinsic.file);
    const Name operation = facts.nameOf(intrinsic.id);
    if (operation != Name(operation::array) && operation != Name(operation::dictionary))
        return nullptr;
    const TypeRef whole = semantics.withPointers(semantics.expectedType(intrinsic), 0);
    const std::size_t step = operation == Name(operation::array) ? 1 : 2;
    if (!whole->isKnown())
        return firstOf(semantics, intrinsic.file, facts[facts[intrinsic.id].items()], index % step, step);
    // What is no collection is a set of options, which are of its own type.
    return whole->bindings.empty() && whole->items.empty() ? whole : semantics.typeArgument(whole, index % step);
}

/// `Collection<Item>` binds a protocol's primary associated types, which its declaration's value lists.
TypeRef SwiftRules::apply(Semantics& semantics, ExprRef apply, TypeRef base) const
{
    if (!base->is(TypeKind::Meta) || !base->items.front()->is(TypeKind::Instance))
        return nullptr;
    Type protocol = *base->items.front();
    const FileFacts& declared = semantics.facts(protocol.symbol.file);
    const FileFacts& facts = semantics.facts(apply.file);
    const auto arguments = facts[facts[apply.id].items()];
    if (declared[protocol.symbol.id].kind != DeclKind::Interface || arguments.empty()
        || facts[arguments.front()].kind == ExprKind::Key)
        return nullptr;
    for (std::size_t index = 0; const ExprId name : declared[declared[declared[protocol.symbol.id].value].items()]) {
        if (const auto targets = semantics.targetsOf({ protocol.symbol.file, name });
            !targets.empty() && index < arguments.size())
            protocol.bindings.push_back({ targets.front(), semantics.evaluateType({ apply.file, arguments[index] }) });
        ++index;
    }
    return semantics.meta(semantics.intern(std::move(protocol)));
}

/// Calling a foreign type makes an instance of it.
TypeRef SwiftRules::call(Semantics& semantics, ExprRef call, TypeRef callee) const
{
    const FileFacts& facts = semantics.facts(call.file);
    const Expr& written = facts[facts[call.id].operand];
    return callee->is(TypeKind::External) && callee->key != NamespaceKey::None && written.spaces.has(Space::Type)
        ? callee
        : nullptr;
}

} // namespace ontoscope::swift
