#include "ontology/languages/csharp/CSharpLowering.h"

namespace ontoscope::csharp {

void Lowering::pattern(Node node, ExprId subject)
{
    switch (node.kind()) {
    case NodeKind::None:
    case "discard"_kind:
        break;
    case "declaration_pattern"_kind:
        designation(node, type(node["type"]), subject);
        break;
    case "var_pattern"_kind:
        designation(node, {}, subject);
        break;
    case "type_pattern"_kind:
        pattern(node["type"], subject);
        break;
    case "recursive_pattern"_kind:
        recursivePattern(node, subject);
        break;
    case "list_pattern"_kind: {
        const ExprId element = m_builder.intrinsic(operation::element, subject);
        for (const Node item : node.children()) {
            if (!item.isField("name"))
                pattern(item, item.is("slice_pattern"_kind) ? subject : element);
        }
        declareLocal(node["name"], {}, subject);
        break;
    }
    case "and_pattern"_kind:
    case "or_pattern"_kind:
    case "negated_pattern"_kind:
    case "parenthesized_pattern"_kind:
    case "slice_pattern"_kind:
    case "constant_pattern"_kind:
        for (const Node part : node.children())
            pattern(part, subject);
        break;
    case "invocation_expression"_kind: // `Point(0, 0)` parses as a call.
        if (node["function"].text() == "nameof") {
            expression(node);
        } else {
            qualifier(node["function"]);
            for (const Node given : node["arguments"].children())
                pattern(operandOf(given, given["name"]), {});
        }
        break;
    case "binary_expression"_kind: // The grammar reads `x is T && y` as `x is (T && y)`.
        pattern(node["left"], subject);
        expression(node["right"]);
        break;
    case "tuple_type"_kind:
    case "pointer_type"_kind:
        type(node);
        break;
    default: // A name here is a constant or a type.
        if (node.text() != "_")
            qualifier(node);
        break;
    }
}

void Lowering::recursivePattern(Node node, ExprId subject)
{
    const ExprId declared = type(node["type"]);
    const ExprId matched
        = declared != ExprId::None ? m_builder.instanceOf(declared) : m_builder.intrinsic(operation::unwrap, subject);
    for (const Node clause : node.children()) {
        const bool isPositional = clause.is("positional_pattern_clause"_kind);
        if (!isPositional && !clause.is("property_pattern_clause"_kind)) {
            if (!clause.isField("type") && !clause.isField("name")
                && !clause.is("parenthesized_variable_designation"_kind))
                pattern(clause, subject);
            continue;
        }
        std::size_t index = 0;
        for (const Node item : clause.children()) {
            const Node path = item.has(":"_token) ? item.first() : Node();
            const ExprId named = path ? propertyPath(path, matched) : ExprId::None;
            // In parentheses it may name a parameter of `Deconstruct` instead.
            if (isPositional && named != ExprId::None)
                m_builder[named].flags |= ExprFlag::Tentative;
            pattern(item.last(), isPositional ? part(matched, index++) : named);
        }
    }
    designation(node, declared, matched);
}

ExprId Lowering::propertyPath(Node path, ExprId subject)
{
    if (!path.is("member_access_expression"_kind))
        return m_builder.member(subject, wordOf(path));
    const ExprId outer = m_builder.intrinsic(operation::unwrap, propertyPath(path["expression"], subject));
    return m_builder.member(outer, wordOf(path["name"]));
}

void Lowering::designation(Node node, ExprId type, ExprId value)
{
    declareLocal(node["name"], type, value);
    if (const Node parts = node.child("parenthesized_variable_designation"_kind))
        deconstruct(parts, value);
}

/// Declares or assigns the parts of `var (a, b)` and `(int a, this.b)`.
void Lowering::deconstruct(Node target, ExprId value)
{
    const bool declares = !target.is("tuple_expression"_kind);
    std::size_t index = 0;
    for (const Node child : target.children()) {
        const Node item = child.is("argument"_kind) ? operandOf(child, child["name"]) : child;
        const ExprId piece = part(value, index++);
        if (item.is("tuple_expression"_kind, "tuple_pattern"_kind, "parenthesized_variable_designation"_kind))
            deconstruct(item, piece);
        else if (item.is("declaration_expression"_kind))
            declareLocal(item["name"], type(item["type"]), piece);
        else if (declares)
            declareLocal(item, {}, piece);
        else
            m_builder.setRole(expression(item), Role::Write);
    }
}

ExprId Lowering::switchExpression(Node node)
{
    const ExprId subject = expression(operandOf(node));
    ExprList results;
    for (const Node arm : node.children()) {
        if (!arm.is("switch_expression_arm"_kind))
            continue;
        const auto block = m_builder.enterBlock(arm.range());
        pattern(arm.first(), subject);
        anyExpression(arm.child("when_clause"_kind));
        results.push_back(expression(operandOf(arm, arm.child("=>"_token))));
    }
    return m_builder.intrinsic(operation::either, {}, results);
}

ExprId Lowering::part(ExprId whole, std::size_t index)
{
    return m_builder.intrinsic(operation::part, whole, ExprList(index));
}

} // namespace ontoscope::csharp
