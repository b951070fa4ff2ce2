#include "ontology/languages/csharp/CSharpLowering.h"

// Where the grammar settles an ambiguity otherwise than the language does.
namespace ontoscope::csharp {

/// In `(T)Make<A>(x).Next`, read as two comparisons, the `(x)`; null if the node is really a comparison.
Node Lowering::argumentsAfterTypeArgument(Node comparison)
{
    const Node opening = comparison["left"];
    if (!comparison["operator"].is(">"_token) || !opening["operator"].is("<"_token))
        return {};
    Node list = comparison["right"];
    while (list && !list.firstNode().is("("_token))
        list = list.firstNode();
    return list.is("parenthesized_expression"_kind, "tuple_expression"_kind) ? list : Node();
}

ExprId Lowering::genericCall(Node comparison, Node list)
{
    Node head = comparison["left"]["left"];
    const bool isCast = head.is("cast_expression"_kind);
    const ExprId converted = isCast ? m_builder.instanceOf(type(head["type"])) : ExprId::None;
    head = isCast ? head["value"] : head;
    const ExprId generic = head.is("object_creation_expression"_kind) ? type(head["type"]) : expression(head);
    const ExprId callee = m_builder.make(ExprKind::Apply, generic, { typeReadAsValue(comparison["left"]["right"]) });
    ExprList values;
    for (Node given = operandOf(list); given; given = operandOf(list, given))
        values.push_back(argument(given));
    m_lowered = { list, m_builder.call(callee, values) };
    const ExprId whole = expression(comparison["right"]);
    return isCast ? converted : whole;
}

ExprId Lowering::typeReadAsValue(Node node)
{
    if (node.is("member_access_expression"_kind))
        return memberName(typeReadAsValue(node["expression"]), node["name"], Space::Type, Role::Type);
    if (!node.is("tuple_expression"_kind))
        return type(node);
    ExprList items;
    for (const Node element : node.children()) {
        const Node item = element.first();
        items.push_back(item.is("declaration_expression"_kind) ? type(item["type"]) : typeReadAsValue(item));
    }
    return m_builder.make(ExprKind::Tuple, {}, items);
}

/// The argument `a * b`, read as declaring a pointer, and `(a) - b`, read as a cast.
ExprId Lowering::arithmetic(std::string_view token, Node left, Node right)
{
    const ExprId first = left.is("qualified_name"_kind)
        ? memberName(qualifier(left["qualifier"]), left["name"], Space::Value, Role::Read)
        : expression(left);
    const ExprId second = expression(right);
    return m_builder.intrinsic(token, {}, { first, second });
}

ExprId Lowering::cast(Node node)
{
    const Node sign = node["value"].firstNode();
    if (node["type"].is("identifier"_kind, "qualified_name"_kind) && sign.is("-"_token, "+"_token)
        && node["type"].text() != "nint")
        return arithmetic(sign.text(), node["type"], operandOf(node["value"]));
    const ExprId converted = m_builder.instanceOf(type(node["type"]));
    m_builder.expect(expression(node["value"]), converted);
    return converted;
}

} // namespace ontoscope::csharp
