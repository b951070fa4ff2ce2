#include "ontology/languages/typescript/Intrinsics.h"

#include "ontology/languages/typescript/Types.h"
#include "ontology/languages/typescript/Vocabulary.h"

#include <algorithm>

namespace ontoscope::typescript {
namespace {

/// A longer array literal is a list, however its elements differ.
constexpr std::size_t longestTuple = 8;

/// The value of a binding that the lowering has put in a function's scope.
TypeRef impliedValue(Semantics& semantics, TypeRef function, std::string_view name, std::uint32_t shape)
{
    if (!function->is(TypeKind::Function))
        return semantics.unknown();
    const FileFacts& facts = semantics.facts(function->symbol.file);
    const NameId wanted = facts.find(name);
    const DeclId id
        = wanted != NameId::None ? *facts.declaredIn(facts[function->symbol.id].inner, wanted) : DeclId::None;
    if (id == DeclId::None || facts[id].shape != shape)
        return semantics.unknown();
    return semantics.substitute(semantics.valueOf({ function->symbol.file, id }), function->bindings);
}

class IntrinsicEvaluation {
public:
    IntrinsicEvaluation(Semantics& semantics, ExprRef expression)
        : m_semantics(semantics)
        , m_types(semantics, expression)
        , m_file(expression.file)
        , m_facts(semantics.facts(expression.file))
        , m_expr(m_facts[expression.id])
        , m_items(m_facts[m_expr.items()])
    {
    }

    TypeRef run()
    {
        const Name name = m_facts[m_expr.name];
        switch (name.hash) {
        case hashText(operation::array):
            return array();
        case hashText(operation::await):
            return m_types.awaited(operand());
        case hashText(operation::element):
            return m_types.elementOf(operand());
        case hashText(operation::item):
            return item();
        case hashText(operation::index):
            return m_types.indexed(operand(), evaluate(m_items.front()));
        case hashText(operation::computed):
            return computed();
        case hashText(operation::spread):
            return spread();
        case hashText(operation::props):
            return props();
        case hashText(operation::receiver):
            return impliedValue(m_semantics, m_semantics.signatureOf(operand()), "this", 0);
        case hashText(operation::variant):
            return variant();
        case hashText(operation::isTrue):
        case hashText(operation::isFalse):
            return m_types.literal(m_types.generic("boolean", {}), name);
        case hashText(operation::number):
            return m_types.literal(m_types.generic("number", {}), m_facts.nameOf(m_expr.operand));
        default:
            if (m_expr.operand == ExprId::None && !name.isEmpty())
                return m_types.literal(m_types.generic("string", {}), name.text.substr(1));
            return narrowed(name, !m_expr.flags.has(isNegatedFlag));
        }
    }

private:
    TypeRef evaluate(ExprId id) { return m_semantics.evaluate({ m_file, id }); }
    TypeRef operand() { return evaluate(m_expr.operand); }

    /// Elements of different types keep their positions, for destructuring and for pairs.
    TypeRef array()
    {
        std::vector<TypeRef> elements;
        bool isSpread = false;
        for (const ExprId id : m_items) {
            const bool spreads = m_facts[id].kind == ExprKind::Spread;
            isSpread |= spreads;
            elements.push_back(m_types.widened(spreads ? m_types.elementOf(evaluate(id)) : evaluate(id)));
        }
        const bool isMixed = std::ranges::adjacent_find(elements, std::not_equal_to()) != elements.end();
        if (!isSpread && elements.size() <= longestTuple && (isMixed || elements.size() == 2))
            return m_semantics.intern({ .kind = TypeKind::Tuple, .items = std::move(elements) });
        return m_types.generic("Array", { m_semantics.unite(elements) });
    }

    TypeRef item()
    {
        const Expr& position = m_facts[m_expr.operand];
        return m_types.mapArms(evaluate(position.operand), [&](TypeRef arm) {
            if (!arm->is(TypeKind::Tuple) || position.tupleIndex() >= arm->items.size())
                return m_types.elementOf(arm);
            return arm->items[position.tupleIndex()];
        });
    }

    TypeRef computed()
    {
        const Expr& member = m_facts[m_expr.operand];
        const bool isDeclared = !m_semantics.targetsOf({ m_file, m_expr.operand }).empty();
        if ((isDeclared || member.refinement() != ExprId::None) && operand()->isKnown())
            return operand();
        return m_types.indexed(evaluate(member.operand), evaluate(m_items.front()));
    }

    TypeRef spread()
    {
        TypeRef merged = nullptr;
        for (const ExprId id : m_items) {
            const TypeRef part = evaluate(id);
            if (!part->is(TypeKind::Null) && !m_types.isPrimitive(part))
                merged = merged == nullptr ? part : m_types.generic(marker::merged, { part, merged });
        }
        return merged;
    }

    TypeRef props()
    {
        return m_types.mapArms(operand(), [this](TypeRef component) {
            if (component->is(TypeKind::Meta))
                return m_types.member(component->items.front(), "props");
            return m_types.parameterOf(m_semantics.signatureOf(component), 0);
        });
    }

    TypeRef variant()
    {
        TypeRef expected = operand();
        const Decl& object = m_facts[m_facts[m_items.front()].declaration()];
        for (const DeclId id : m_facts.declaredIn(object.inner)) {
            if (!expected->is(TypeKind::Union) && !expected->is(TypeKind::Intersection))
                break;
            const Expr& value = m_facts[m_facts[id].value];
            const bool mayBeTag = value.kind == ExprKind::Member
                || (value.kind == ExprKind::Intrinsic && m_facts[value.items()].empty());
            if (m_facts[id].kind == DeclKind::Field && mayBeTag) {
                const TypeRef tag = evaluate(m_facts[id].value);
                expected = m_types.narrowedByTag(expected, m_facts.nameOf(id), { &tag, 1 }, true);
            }
        }
        return expected;
    }

    TypeRef narrowed(Name operation, bool holds)
    {
        const TypeRef declared = operand();
        const ExprId first = m_items.front();
        switch (operation.hash) {
        case hashText(operation::is):
            return m_types.narrowed(declared, evaluate(first), holds);
        case hashText(operation::has): {
            const TypeRef key = evaluate(first);
            const Name name = Types::isLiteral(key) ? Name("literal", std::to_underlying(key->key)) : Name();
            return name.isEmpty() ? declared : m_types.narrowedByMember(declared, name, holds);
        }
        case hashText(operation::equals): {
            if (declared->items.empty() && !m_types.isTypeParameter(declared))
                return declared;
            std::vector<TypeRef> values;
            for (const ExprId id : m_items.subspan(1))
                values.push_back(evaluate(id));
            return m_types.narrowedByTag(declared, m_facts.nameOf(first), values, holds);
        }
        case hashText(operation::truthy):
            return m_types.narrowedByTruth(declared, m_facts.nameOf(first), holds);
        case hashText(operation::guarded):
            return m_types.narrowed(declared, guardedType(m_facts[first]), holds);
        default:
            return m_types.narrowedByAssignment(declared, evaluate(first));
        }
    }

    TypeRef guardedType(const Expr& call)
    {
        const auto arguments = m_facts[call.items()];
        const auto position = std::ranges::find(arguments, m_expr.operand);
        const TypeRef function = m_semantics.signatureOf(evaluate(call.operand));
        const TypeRef type = predicateOf(m_semantics, function,
            position != arguments.end() ? static_cast<std::uint32_t>(position - arguments.begin()) : receiverPosition);
        if (!m_types.isTypeParameter(type))
            return type;
        // `is<T>(value, type: new () => T): value is T` tests for the class that it is given.
        for (const ExprId argument : arguments) {
            if (argument != m_expr.operand && evaluate(argument)->is(TypeKind::Meta))
                return evaluate(argument)->items.front();
        }
        return type;
    }

    Semantics& m_semantics;
    Types m_types;
    FileId m_file;
    const FileFacts& m_facts;
    const Expr& m_expr;
    ExprItems m_items;
};

} // namespace

TypeRef evaluateIntrinsic(Semantics& semantics, ExprRef expression)
{
    return IntrinsicEvaluation(semantics, expression).run();
}

TypeRef predicateOf(Semantics& semantics, TypeRef function, std::uint32_t position)
{
    return impliedValue(semantics, function, implied::predicate, position);
}

} // namespace ontoscope::typescript
