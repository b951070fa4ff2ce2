#include "ontology/languages/go/GoLowering.h"

namespace ontoscope::go {

ExprId Lowering::expression(Node node)
{
    switch (node.kind()) {
    case "identifier"_kind:
        return node.text() == "_" ? ExprId::None : m_builder.name(node);
    case "selector_expression"_kind:
        return m_builder.member(expression(node["operand"]), node["field"]);
    case "call_expression"_kind:
        return call(node);
    case "parenthesized_expression"_kind:
    case "literal_element"_kind:
        return expression(node.first());
    case "index_expression"_kind: {
        const ExprId operand = expression(node["operand"]);
        return m_builder.make(ExprKind::Apply, operand, { expression(node["index"]) });
    }
    case "slice_expression"_kind:
        return expressions(node).front();
    case "type_assertion_expression"_kind:
    case "type_conversion_expression"_kind: {
        const ExprId operand = expression(node["operand"]);
        const ExprId target = type(node["type"]);
        // `f[T](x)` reads like a conversion to a generic type.
        return node["type"].is("generic_type"_kind) && node.is("type_conversion_expression"_kind)
            ? m_builder.call(target, { operand })
            : m_builder.instanceOf(target);
    }
    case "composite_literal"_kind:
        return literalValue(node["body"], type(node["type"]));
    case "literal_value"_kind:
        return literalValue(node, {});
    case "func_literal"_kind:
    case "function_type"_kind: {
        const DeclId id = m_builder.declare(DeclKind::Function, {}, node.range());
        const auto inside = m_builder.enter(id);
        signatureAndBody(node, id);
        return m_builder.declaration(id);
    }
    case "unary_expression"_kind:
        return unary(node);
    case "binary_expression"_kind:
        return binary(node);
    case "variadic_argument"_kind:
        return m_builder.make(ExprKind::Spread, expression(node.first()));
    case "nil"_kind:
        return m_builder.make(ExprKind::Null);
    case "true"_kind:
    case "false"_kind:
        return m_builder.literal("bool");
    case "int_literal"_kind:
    case "iota"_kind:
        return m_builder.literal("int");
    case "float_literal"_kind:
        return m_builder.literal("float64");
    case "rune_literal"_kind:
        return m_builder.literal("rune");
    case "interpreted_string_literal"_kind:
    case "raw_string_literal"_kind:
        return m_builder.literal("string");
    default:
        return type(node);
    }
}

ExprList Lowering::expressions(Node node)
{
    ExprList values;
    for (const Node child : node.children())
        values.push_back(expression(child));
    if (values.empty() && !node.is("argument_list"_kind))
        values.emplace_back();
    return values;
}

ExprId Lowering::unary(Node node)
{
    const ExprId operand = expression(node["operand"]);
    switch (node["operator"].kind()) {
    case "&"_token:
        return m_builder.make(ExprKind::Pointer, operand);
    case "*"_token:
        return m_builder.intrinsic("star", operand);
    case "<-"_token:
        return m_builder.tupleItem(m_builder.intrinsic("range", operand), 0);
    default:
        return operand;
    }
}

ExprId Lowering::binary(Node node)
{
    const ExprId left = expression(node["left"]);
    const ExprId right = expression(node["right"]);
    const Node token = node["operator"];
    if (token.is("=="_token, "!="_token, "<"_token, "<="_token, ">"_token, ">="_token, "&&"_token, "||"_token))
        return m_builder.literal("bool");
    // An untyped constant takes the type of the other side.
    const bool isConstant
        = node["left"].is("int_literal"_kind, "float_literal"_kind, "interpreted_string_literal"_kind, "iota"_kind);
    return isConstant && !token.is("<<"_token, ">>"_token) ? right : left;
}

ExprId Lowering::call(Node node)
{
    ExprId callee = expression(node["function"]);
    if (const Node written = node["type_arguments"])
        callee = m_builder.make(ExprKind::Apply, callee, expressions(written));
    ExprList arguments = expressions(node["arguments"]);
    // A lone call may supply several arguments.
    if (arguments.size() == 1 && node["arguments"].first().is("call_expression"_kind))
        arguments.push_back(m_builder.make(ExprKind::Spread));
    return m_builder.call(callee, arguments);
}

ExprId Lowering::literalValue(Node body, ExprId type)
{
    ExprList items;
    for (const Node element : body.children()) {
        const Node key = element["key"].first();
        const Node value = element.is("keyed_element"_kind) ? element["value"] : element;
        if (key.is("identifier"_kind)) {
            items.push_back(m_builder.key(key, expression(value)));
            continue;
        }
        // Only a literal without a type asks what is expected of it.
        if (const ExprId index = expression(key); key.is("literal_value"_kind))
            m_builder.expect(index, m_builder.tupleItem(m_builder.intrinsic("range", m_builder.instanceOf(type)), 0));
        if (const ExprId item = expression(value); value.first().is("literal_value"_kind))
            items.push_back(item);
    }
    return m_builder.make(ExprKind::Record, type, items);
}

ExprId Lowering::standard(std::string_view name, const ExprList& arguments)
{
    return m_builder.make(ExprKind::Apply, m_builder.builtin(name), arguments);
}

ExprId Lowering::type(Node node)
{
    // The grammar cannot tell `a[b]` from `A[B]`, so a type's name may turn out to be a value's.
    const Spaces spaces = Space::Type | Space::Value;
    switch (node.kind()) {
    case NodeKind::None:
        return {};
    case "type_identifier"_kind:
        return node.text() == "nil" || node.text() == "_" ? ExprId::None : m_builder.name(node, spaces, Role::Type);
    case "qualified_type"_kind:
        return m_builder.member(m_builder.name(node["package"]), node["name"], spaces, Role::Type);
    case "pointer_type"_kind:
        return m_builder.make(ExprKind::Pointer, type(node.first()));
    case "parenthesized_type"_kind:
    case "negated_type"_kind:
        return type(node.first());
    case "type_elem"_kind:
    case "type_constraint"_kind:
        return m_builder.make(ExprKind::Union, {}, expressions(node));
    case "generic_type"_kind: {
        const ExprId generic = type(node["type"]);
        return m_builder.make(ExprKind::Apply, generic, expressions(node["type_arguments"]));
    }
    case "type_instantiation_expression"_kind: {
        const ExprList parts = expressions(node);
        return m_builder.make(ExprKind::Apply, parts.front(), ExprList(parts.begin() + 1, parts.end()));
    }
    case "array_type"_kind:
    case "slice_type"_kind:
    case "implicit_length_array_type"_kind:
        expression(node["length"]);
        return standard("_slice", { type(node["element"]) });
    case "map_type"_kind:
        return standard("_map", expressions(node));
    case "channel_type"_kind:
        return standard("_chan", { type(node["value"]) });
    case "function_type"_kind:
        return expression(node);
    case "struct_type"_kind:
    case "interface_type"_kind: {
        if (node.is("interface_type"_kind) && !node.first())
            return m_builder.builtin("any");
        const DeclId id
            = m_builder.declare(node.is("struct_type"_kind) ? DeclKind::Struct : DeclKind::Interface, {}, node.range());
        const auto inside = m_builder.enter(id);
        members(node, id);
        return m_builder.declaration(id);
    }
    default:
        statements(node);
        return {};
    }
}

} // namespace ontoscope::go
