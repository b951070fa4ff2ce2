#include "ontology/languages/csharp/CSharpRules.h"

#include <algorithm>
#include <array>

namespace ontoscope::csharp {
namespace {

TypeRef called(Semantics& semantics, FileId file, TypeRef receiver, Name method)
{
    return semantics.callResult(semantics.memberType({ file }, receiver, method));
}

/// A foreign container, like an observable, is taken to hold its first type argument.
TypeRef elementOf(Semantics& semantics, FileId file, TypeRef sequence)
{
    sequence = withoutNull(semantics, sequence);
    if (!sequence->is(TypeKind::Instance))
        return sequence->is(TypeKind::External) && sequence->items.size() < 2 ? semantics.typeArgument(sequence, 0)
                                                                              : semantics.unknown();
    for (const Name method : { Name("GetEnumerator"), Name("GetAsyncEnumerator") }) {
        const TypeRef element = semantics.memberType({ file }, called(semantics, file, sequence, method), "Current");
        if (element->isKnown())
            return element;
    }
    return semantics.typeArgument(sequence, 0);
}

Symbol fieldAt(const Semantics& semantics, Symbol type, std::size_t index)
{
    const FileFacts& facts = semantics.facts(type.file);
    for (const DeclId id : facts.declaredIn(facts[type.id].inner)) {
        if (isData(facts[id].kind) && index-- == 0)
            return { type.file, id };
    }
    return {};
}

TypeRef partOf(Semantics& semantics, FileId file, TypeRef whole, std::size_t index)
{
    whole = withoutNull(semantics, whole);
    if (whole->is(TypeKind::Tuple))
        return index < whole->items.size() ? whole->items[index] : semantics.unknown();
    if (!whole->is(TypeKind::Instance))
        return semantics.unknown();
    if (stubName(semantics, whole).ends_with("Tuple"))
        return semantics.typeArgument(whole, index);
    for (const Hit& hit : semantics.lookupMember({ file }, whole, "Deconstruct", Space::Callable).hits) {
        if (const std::vector<Symbol> parts = semantics.parameters(hit.type); index < parts.size())
            return semantics.substitute(semantics.valueOf(parts[index]), hit.type->bindings);
    }
    const Symbol field
        = semantics.decl(whole->symbol).has(positional) ? fieldAt(semantics, whole->symbol, index) : Symbol();
    return semantics.substitute(semantics.valueOf(field), whole->bindings);
}

TypeRef commonType(Semantics& semantics, ExprRef choice)
{
    const FileFacts& facts = semantics.facts(choice.file);
    TypeRef common = semantics.unknown();
    for (const ExprId item : facts[facts[choice.id].items()]) {
        if (facts[item].kind == ExprKind::Expected)
            continue;
        const TypeRef type = semantics.evaluate({ choice.file, item });
        if (!type->isKnown() || type->is(TypeKind::Null) || type == common)
            continue;
        if (const TypeRef number = promoted(semantics, choice.file, common, type))
            common = number;
        else if (!common->isKnown()
            || (type->is(TypeKind::Instance) && semantics.asInstanceOf(common, type->symbol)->isKnown()))
            common = type;
    }
    return common;
}

TypeRef queryResult(Semantics& semantics, FileId file, TypeRef source, TypeRef selected)
{
    const std::array arguments { selected };
    const bool isSequence = !source->is(TypeKind::Instance) || source->bindings.size() != 1
        || semantics.lookupMember({ file }, source, "GetEnumerator", Space::Callable);
    if (!isSequence)
        return semantics.instance(source->symbol, arguments);
    return semantics.builtin(file, sequenceType, arguments);
}

TypeRef operatorResult(Semantics& semantics, ExprRef expression)
{
    const FileFacts& facts = semantics.facts(expression.file);
    const auto items = facts[facts[expression.id].items()];
    const Name token = facts.nameOf(expression.id);
    const TypeRef left = withoutNull(semantics, semantics.evaluate({ expression.file, items.front() }));
    if (stubName(semantics, left) == "string" && token == Name("+"))
        return left;
    const TypeRef right = withoutNull(semantics, semantics.evaluate({ expression.file, items.back() }));
    if (stubName(semantics, right) == "string" && token == Name("+"))
        return right;
    const bool isShift = token.text.starts_with('<') || token.text.starts_with('>');
    if (const TypeRef number = promoted(semantics, expression.file, left, isShift ? left : right))
        return number;
    const std::array operands { left, right };
    for (const TypeRef operand : operands) {
        const Lookup declared = operand->is(TypeKind::Instance)
            ? semantics.lookupMember({ expression.file }, semantics.meta(operand), token, Space::Callable)
            : Lookup();
        if (declared)
            return semantics.callResult(
                semantics.memberType({ expression.file }, semantics.meta(operand), token), operands);
    }
    // A number times something is a something.
    const bool leftIsNumber = promoted(semantics, expression.file, left, left) != nullptr;
    const TypeRef result = leftIsNumber ? right : left;
    return result->is(TypeKind::External) && left != right ? semantics.plain(TypeKind::External) : result;
}

TypeRef nullableOf(Semantics& semantics, FileId file, TypeRef written)
{
    const std::array arguments { semantics.denoted(written) };
    if (!isValueType(semantics, arguments.front()) && !arguments.front()->is(TypeKind::Tuple))
        return written;
    return semantics.meta(semantics.builtin(file, nullableType, arguments));
}

} // namespace

TypeRef CSharpRules::intrinsic(Semantics& semantics, ExprRef expression) const
{
    const FileId file = expression.file;
    const FileFacts& facts = semantics.facts(file);
    const auto items = facts[facts[expression.id].items()];
    const TypeRef operand = semantics.evaluate({ file, facts[expression.id].operand });
    switch (facts.nameOf(expression.id).hash) {
    case hashText(operation::nullable):
        return nullableOf(semantics, file, operand);
    case hashText(operation::unwrap):
        return withoutNull(semantics, operand);
    case hashText(operation::usedNamespace):
        // Like any namespace, a foreign one supplies types only.
        return operand->is(TypeKind::Module) ? operand
                                             : semantics.intern({ .kind = TypeKind::Module, .key = foreignNamespace });
    case hashText(operation::baseClass): {
        const std::vector<TypeRef> line = semantics.supertypes(operand);
        return line.size() > 1 ? semantics.meta(line[1]) : nullptr;
    }
    case hashText(operation::element):
        return elementOf(semantics, file, operand);
    case hashText(operation::part):
        return partOf(semantics, file, operand, items.size());
    case hashText(operation::either):
        return commonType(semantics, expression);
    case hashText(operation::collection):
        return nullptr;
    case hashText(operation::query):
        return queryResult(semantics, file, operand, semantics.evaluate({ file, items.front() }));
    default:
        return operatorResult(semantics, expression);
    }
}

TypeRef CSharpRules::expectedItem(Semantics& semantics, ExprRef intrinsic, std::size_t index) const
{
    const FileFacts& facts = semantics.facts(intrinsic.file);
    const Name operation = facts.nameOf(intrinsic.id);
    if (operation == Name(operation::collection)) {
        const TypeRef whole = semantics.expectedType(intrinsic);
        const Expr& item = facts[facts[facts[intrinsic.id].items()][index]];
        // A row of a rectangular array is written like the whole.
        return item.kind == ExprKind::Intrinsic && item.name == facts[intrinsic.id].name
            ? whole
            : elementOf(semantics, intrinsic.file, whole);
    }
    if (operation != Name(operation::either))
        return nullptr;
    const TypeRef expected = semantics.expectedType(intrinsic);
    const bool isOpen = facts[facts[facts[intrinsic.id].items()][index]].kind == ExprKind::Expected;
    return expected->isKnown() || !isOpen ? expected : commonType(semantics, intrinsic);
}

/// Widely used libraries have methods that fetch a value of the type they are asked for, which is usually one of ours.
TypeRef CSharpRules::call(Semantics& semantics, ExprRef call, TypeRef callee) const
{
    static constexpr auto fetchOne = std::to_array<std::string_view>({ "GetCustomAttribute", "GetService",
        "GetRequiredService", "Deserialize", "DeserializeObject", "ToObject", "FromJson", "CreateInstance",
        "GetComponent", "AddComponent", "GetComponentInChildren", "GetComponentInParent", "FindObjectOfType",
        "FindFirstObjectByType", "FindAnyObjectByType", "LoadAssetAtPath" });
    static constexpr auto fetchAll
        = std::to_array<std::string_view>({ "GetCustomAttributes", "GetServices", "GetComponents",
            "GetComponentsInChildren", "GetComponentsInParent", "FindObjectsOfType", "FindObjectsByType" });
    const FileFacts& facts = semantics.facts(call.file);
    const Expr& applied = facts[facts[call.id].operand];
    if (applied.kind != ExprKind::Apply || facts[applied.items()].size() != 1
        || (callee->isKnown() && !callee->is(TypeKind::External)))
        return nullptr;
    const std::string_view name = facts.nameOf(applied.operand).text;
    const bool isOne = std::ranges::contains(fetchOne, name);
    if (!isOne && !std::ranges::contains(fetchAll, name))
        return nullptr;
    const TypeRef asked = semantics.evaluateType({ call.file, facts[applied.items()].front() });
    return isOne ? asked : semantics.builtin(call.file, arrayType, { &asked, 1 });
}

TypeRef CSharpRules::adjustResult(Semantics& semantics, Symbol function, TypeRef result) const
{
    const Decl& decl = semantics.decl(function);
    if (!decl.has(DeclFlag::Async) || decl.type != ExprId::None)
        return result;
    const std::array arguments { result };
    return semantics.builtin(function.file, "System.Language.Task", arguments);
}

} // namespace ontoscope::csharp
