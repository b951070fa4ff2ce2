#include "ontology/languages/csharp/CSharpLowering.h"

namespace ontoscope::csharp {

/// The name that `new { x.Name }` gives its property, and `(x.Name, 1)` its element.
Node Lowering::projectedName(Node value)
{
    if (value.is("conditional_access_expression"_kind))
        return value.last()["name"];
    if (value.is("member_access_expression"_kind))
        return value["name"];
    return value.is("identifier"_kind) ? value : Node();
}

ExprId Lowering::objectCreation(Node node)
{
    const bool isTargetTyped = !node["type"];
    const ExprId expected = isTargetTyped ? m_builder.make(ExprKind::Expected) : ExprId::None;
    const ExprId created = isTargetTyped
        ? m_builder.make(ExprKind::TypeOf, m_builder.intrinsic(operation::unwrap, expected))
        : type(node["type"]);
    const ExprId call = m_builder.call(created, arguments(node.child("argument_list"_kind)));
    const ExprId object = isTargetTyped ? expected : call;
    if (const Node list = node.child("initializer_expression"_kind))
        objectInitializer(m_builder.instanceOf(created), list);
    return object;
}

void Lowering::objectInitializer(ExprId object, Node list)
{
    for (Node item = operandOf(list); item; item = operandOf(list, item)) {
        const Node left = item.is("assignment_expression"_kind) ? item["left"] : Node();
        if (!left.is("identifier"_kind, "element_binding_expression"_kind)) {
            ExprList values;
            if (item.is("initializer_expression"_kind)) {
                for (Node value = operandOf(item); value; value = operandOf(item, value))
                    values.push_back(expression(value));
            } else {
                values.push_back(expression(item));
            }
            m_builder.impliedCall(object, "Add", values);
            continue;
        }
        const ExprId target = left.is("identifier"_kind)
            ? m_builder.member(object, wordOf(left), Space::Value, Role::Write)
            : m_builder.impliedCall(object, "this", arguments(left));
        if (const Node right = item["right"]; right.is("initializer_expression"_kind))
            objectInitializer(target, right);
        else
            m_builder.expect(expression(right), target);
    }
}

ExprId Lowering::arrayCreation(Node node)
{
    const Node list = node.child("initializer_expression"_kind);
    if (node["type"]) {
        const ExprId array = m_builder.instanceOf(type(node["type"]));
        if (list)
            m_builder.expect(collection(list), array);
        if (!node.is("stackalloc_expression"_kind))
            return array;
        const ExprId element = m_builder.make(ExprKind::TypeOf, m_builder.intrinsic(operation::element, array));
        return m_builder.instanceOf(m_builder.make(ExprKind::Apply, m_builder.builtin("System.Span"), { element }));
    }
    ExprList items;
    for (Node item = operandOf(list); item; item = operandOf(list, item))
        items.push_back(expression(item));
    const ExprId element = m_builder.intrinsic(operation::either, {}, items);
    return m_builder.instanceOf(arrayOf(m_builder.make(ExprKind::TypeOf, element)));
}

ExprId Lowering::collection(Node list)
{
    ExprList items;
    for (Node item = operandOf(list); item; item = operandOf(list, item)) {
        const Node element = item.is("collection_element"_kind) ? item.first() : item;
        const Node value = element.is("expression_element"_kind, "spread_element"_kind, "argument"_kind)
            ? operandOf(element)
            : element;
        if (element.is("spread_element"_kind))
            items.push_back(m_builder.intrinsic(operation::element, expression(value)));
        else if (value.is("range_expression"_kind) && value.firstNode().is(".."_token))
            items.push_back(m_builder.intrinsic(operation::element, expression(operandOf(value))));
        else
            items.push_back(expression(value));
    }
    return m_builder.intrinsic(operation::collection, {}, items);
}

ExprId Lowering::anonymousObject(Node node)
{
    const DeclId id = m_builder.declare(DeclKind::Class, {}, node.range());
    // The values are not in the scope of the properties.
    const ScopeId members = m_builder.addScope(ScopeKind::Type, { node.start(), node.start() }, id);
    for (Node item = operandOf(node); item; item = operandOf(node, item)) {
        Node name = projectedName(item);
        if (item.nextNode().is("="_token)) {
            item = operandOf(node, item);
        } else if (item.is("assignment_expression"_kind)) {
            name = item["left"];
        }
        const ExprId value = expression(item.is("assignment_expression"_kind) ? item["right"] : item);
        if (name) {
            const DeclId property = m_builder.declare(DeclKind::Property, wordOf(name), name.range(), members);
            m_builder[property].flags |= DeclFlag::Unlisted | DeclFlag::ReadOnly;
            m_builder[property].value = value;
        }
        if (!item)
            break;
    }
    return m_builder.instanceOf(m_builder.declaration(id));
}

ExprId Lowering::withExpression(Node node)
{
    const ExprId original = expression(operandOf(node));
    for (const Node item : node.children()) {
        if (!item.is("with_initializer"_kind))
            continue;
        const ExprId target = m_builder.member(original, wordOf(item.first()), Space::Value, Role::Write);
        m_builder.expect(expression(initialValueOf(item)), target);
    }
    return original;
}

ExprId Lowering::query(Node node)
{
    const ScopeId outer = m_builder.scope();
    const auto block = m_builder.enterBlock(node.range());
    ExprId source {};
    ExprId selected {};
    for (const Node clause : node.children()) {
        switch (clause.kind()) {
        case "from_clause"_kind: {
            const ExprId declared = type(clause["type"]);
            const ExprId sequence = expression(operandOf(clause, clause.child("in"_token)));
            source = source == ExprId::None ? sequence : source;
            rangeVariable(clause["name"], declared, m_builder.intrinsic(operation::element, sequence), clause);
            break;
        }
        case "join_clause"_kind:
            join(clause);
            break;
        case "let_clause"_kind:
            rangeVariable(clause.first(), {}, expression(initialValueOf(clause)), clause);
            break;
        case "select_clause"_kind:
            selected = expression(operandOf(clause));
            break;
        case "group_clause"_kind: {
            const ExprId element = m_builder.make(ExprKind::TypeOf, expression(operandOf(clause)));
            const ExprId key
                = m_builder.make(ExprKind::TypeOf, expression(operandOf(clause, clause.child("by"_token))));
            selected = m_builder.instanceOf(
                m_builder.make(ExprKind::Apply, m_builder.builtin("System.Linq.IGrouping"), { key, element }));
            break;
        }
        case "identifier"_kind: // After `into`, the earlier variables are gone.
            m_builder.continueIn(outer);
            m_builder.continueIn(m_builder.addScope(ScopeKind::Block, { clause.start(), node.end() }));
            declareLocal(clause, {}, selected);
            break;
        default:
            anyExpression(clause);
            break;
        }
    }
    return m_builder.intrinsic(operation::query, source, { selected });
}

/// Its own clause does not see it: `from x in x.Items`.
void Lowering::rangeVariable(Node name, ExprId declared, ExprId value, Node clause)
{
    if (const DeclId id = declareLocal(name, declared, value); id != DeclId::None)
        m_builder[id].visibleFrom = clause.end();
}

void Lowering::join(Node clause)
{
    const Node in = clause.child("in"_token);
    const ExprId declared = type(clause["type"]);
    const ExprId element = m_builder.intrinsic(operation::element, expression(operandOf(clause, in)));
    expression(operandOf(clause, clause.child("on"_token)));
    declareLocal(in.previous(), declared, element);
    expression(operandOf(clause, clause.child("equals"_token)));
    if (const Node into = clause.child("join_into_clause"_kind))
        declareLocal(into.first(), {}, m_builder.intrinsic(operation::query, {}, { element }));
}

} // namespace ontoscope::csharp
