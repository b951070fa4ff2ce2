#include "ontology/languages/typescript/TypeScriptLowering.h"

namespace ontoscope::typescript {

void Lowering::lowerPattern(Node node, ExprId value, const PatternTarget& target)
{
    switch (node.kind()) {
    case "identifier"_kind:
    case "shorthand_property_identifier_pattern"_kind:
        bindName(node, value, target);
        break;
    case "object_pattern"_kind:
        lowerObjectPattern(node, value, target);
        break;
    case "array_pattern"_kind: {
        std::uint32_t position = 0;
        for (const Node part : node.nodes()) {
            if (part.is(","_token)) {
                ++position;
            } else if (part.is("rest_pattern"_kind)) {
                const ExprId element = operate(operation::element, value);
                lowerPattern(part.first(), m_builder.intrinsic(operation::array, {}, { element }), target);
            } else if (part.isNamed() && !part.isComment()) {
                lowerPattern(part, operate(operation::item, m_builder.tupleItem(value, position)), target);
            }
        }
        break;
    }
    case "assignment_pattern"_kind:
    case "object_assignment_pattern"_kind: {
        const ExprId fallback = lowerExpression(node["right"]);
        m_builder.expect(fallback, value);
        lowerPattern(node["left"], m_builder.make(ExprKind::FirstKnown, {}, { value, fallback }), target);
        break;
    }
    default:
        m_builder.setRole(pathOf(lowerExpression(node)), Role::Write);
    }
}

void Lowering::lowerObjectPattern(Node node, ExprId value, const PatternTarget& target)
{
    const DeclId before = m_facts[target.scope].lastDecl;
    for (const Node part : node.children()) {
        if (part.is("rest_pattern"_kind)) {
            for (DeclId id = before != DeclId::None ? m_facts[before].nextInScope : m_facts[target.scope].firstDecl;
                id != DeclId::None; id = m_facts[id].nextInScope)
                m_builder[id].flags |= isIncidentalFlag;
            lowerPattern(part.first(), value, target);
            continue;
        }
        const bool isPair = part.is("pair_pattern"_kind);
        const Node shorthand = part.is("object_assignment_pattern"_kind) ? part["left"] : part;
        const Node key = isPair ? part["key"] : shorthand;
        // In `({ a } = b)` the variable comes first, so that it is what the caret points at.
        const ExprId variable = target.kind || isPair ? ExprId::None : m_builder.name(key, Space::Value, Role::Write);
        ExprId property {};
        if (key.is("computed_property_name"_kind)) {
            const ExprId index = lowerExpression(key.first());
            property = operate(operation::computed, m_builder.member(value, Word(key.text())), { index });
        } else if (key.is("number"_kind)) {
            property = operate(operation::index, value, { lowerExpression(key) });
        } else {
            property = m_builder.member(value, keyOf(key));
        }
        if (variable != ExprId::None)
            noteAssigned(key, variable, unite({ property, lowerExpression(part["right"]) }));
        else
            lowerPattern(isPair ? part["value"] : part, property, target);
    }
}

void Lowering::bindName(Node name, ExprId value, const PatternTarget& target)
{
    if (!target.kind) {
        noteAssigned(name, m_builder.name(name, Space::Value, Role::Write), value);
        return;
    }
    const DeclId id = declare(*target.kind, name, name.range(), target.scope);
    m_builder[id].value = value;
}

} // namespace ontoscope::typescript
