#include "ontology/languages/rust/RustLowering.h"

#include <charconv>

namespace ontoscope::rust {
namespace {

/// The method behind an operator; null for those that give `bool`.
const char* operatorMethod(Node token)
{
    switch (token.kind()) {
    case "+"_token:
        return "add";
    case "-"_token:
        return "sub";
    case "*"_token:
        return "mul";
    case "/"_token:
        return "div";
    case "%"_token:
        return "rem";
    case "&"_token:
        return "bitand";
    case "|"_token:
        return "bitor";
    case "^"_token:
        return "bitxor";
    case "<<"_token:
        return "shl";
    case ">>"_token:
        return "shr";
    default:
        return nullptr;
    }
}

std::string_view numberType(std::string_view text, std::string_view withoutSuffix)
{
    const std::size_t suffix = text.find_first_of(text.starts_with("0x") ? "iu" : "iuf");
    return suffix == std::string_view::npos ? withoutSuffix : text.substr(suffix);
}

} // namespace

ExprId Lowering::expression(Node node)
{
    switch (node.kind()) {
    case NodeKind::None:
    case "shebang"_kind:
    case "token_tree"_kind:
        return ExprId::None;
    case "self"_kind:
    case "metavariable"_kind:
        return name(node, Space::Value, Role::Read);
    case "identifier"_kind:
    case "scoped_identifier"_kind:
        return path(node, Space::Value, Role::Read);
    case "generic_function"_kind:
        return applied(expression(node["function"]), node["type_arguments"]);
    case "string_literal"_kind:
    case "raw_string_literal"_kind:
    case "char_literal"_kind:
    case "boolean_literal"_kind:
    case "integer_literal"_kind:
    case "float_literal"_kind:
        return literal(node);
    case "call_expression"_kind:
        return call(node);
    case "field_expression"_kind:
        return field(node);
    case "struct_expression"_kind:
        return record(node);
    case "macro_invocation"_kind:
        return macroInvocation(node);
    case "reference_expression"_kind:
        return borrowed(expression(node["value"]));
    case "parenthesized_expression"_kind:
    case "unsafe_block"_kind:
    case "const_block"_kind:
    case "else_clause"_kind:
        return expression(node.first());
    case "async_block"_kind:
        return intrinsic(operation::future, {}, { block(node.first()) });
    case "try_expression"_kind:
        return intrinsic(operation::unwrap, expression(node.first()));
    case "await_expression"_kind:
        return intrinsic(operation::await, expression(node.first()));
    case "index_expression"_kind: {
        const ExprId subject = expression(node.first());
        return intrinsic(operation::index, subject, { expression(node.first().next()) });
    }
    case "type_cast_expression"_kind:
        expression(node["value"]);
        return m_out.instanceOf(type(node["type"]));
    case "unit_expression"_kind:
    case "tuple_expression"_kind:
        return m_out.make(ExprKind::Tuple, {}, expressions(node));
    case "array_expression"_kind:
        return array(node, arrayType);
    case "range_expression"_kind:
        return array(node, rangeType);
    case "unary_expression"_kind:
        return unary(node);
    case "binary_expression"_kind:
        return binary(node);
    case "assignment_expression"_kind:
    case "compound_assignment_expr"_kind:
        assignment(node);
        return ExprId::None;
    case "closure_expression"_kind:
        return closure(node);
    case "block"_kind:
        return block(node);
    case "if_expression"_kind:
        return conditional(node);
    case "let_condition"_kind:
        pattern(node["pattern"], expression(node["value"]), { .visibleFrom = at(node).end, .isRefutable = true });
        return ExprId::None;
    case "match_expression"_kind:
        return match(node);
    case "while_expression"_kind:
    case "loop_expression"_kind:
    case "for_expression"_kind:
        return loop(node);
    case "break_expression"_kind:
    case "continue_expression"_kind:
        jump(node);
        return ExprId::None;
    case "return_expression"_kind:
        returned(expression(node.first()));
        return ExprId::None;
    case "type_identifier"_kind:
    case "scoped_type_identifier"_kind:
    case "generic_type"_kind:
        type(node);
        return ExprId::None;
    case "ERROR"_kind: {
        // What could not be read may have declared anything, and its words may be no uses.
        const Override tentative(m_isTentative, true);
        openScope();
        statements(node);
        return ExprId::None;
    }
    default:
        statements(node);
        return ExprId::None;
    }
}

ExprId Lowering::literal(Node node)
{
    const std::string_view text = node.text();
    switch (node.kind()) {
    case "char_literal"_kind:
        return m_out.literal(text.starts_with('b') ? "u8" : "char");
    case "boolean_literal"_kind:
        return m_out.literal("bool");
    case "integer_literal"_kind:
        return m_out.literal(numberType(text, integerType));
    case "float_literal"_kind:
        return m_out.literal(numberType(text, "f64"));
    default:
        if (text.starts_with('b'))
            return borrowed(intrinsic(operation::collection, m_out.builtin(arrayType), { m_out.literal("u8") }));
        return borrowed(m_out.literal(text.starts_with('c') ? "std.ffi.CStr" : "str"));
    }
}

ExprList Lowering::expressions(Node parent)
{
    ExprList values;
    for (const Node node : parent.children()) {
        if (!node.is("attribute_item"_kind))
            values.push_back(expression(node));
    }
    return values;
}

ExprId Lowering::call(Node node)
{
    const Node function = node["function"];
    const ExprId callee = expression(function);
    const ExprList arguments = expressions(node["arguments"]);
    for (const ExprId argument : arguments)
        hintByContext(argument);
    // `(self.callback)()` reads a field.
    if (function.is("parenthesized_expression"_kind))
        return m_out.make(ExprKind::Call, callee, arguments);
    hintByCall(callee, arguments);
    hintParameters(callee, arguments);
    const ExprId value = m_out.call(callee, arguments);
    const ExprId method = m_out[callee].kind == ExprKind::Apply ? m_out[callee].operand : callee;
    if (m_out[method].kind == ExprKind::Member && m_out.facts().nameOf(method) == "collect")
        return intrinsic(operation::collected, m_out[method].operand, { value });
    return value;
}

ExprId Lowering::field(Node node)
{
    const ExprId subject = expression(node["value"]);
    const Node name = node["field"];
    if (!name.is("integer_literal"_kind))
        return flagged(member(subject, name, Space::Value, Role::Read), afterDot);
    if (subject == ExprId::None)
        return subject;
    const std::string_view digits = name.text();
    std::uint32_t position = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), position);
    const ExprId ofTuple = m_out.tupleItem(subject, position);
    return m_out.make(ExprKind::FirstKnown, {}, { ofTuple, flagged(m_out.member(subject, Word(digits)), afterDot) });
}

ExprId Lowering::record(Node node)
{
    const ExprId type = path(node["name"], Space::Type, Role::Call);
    ExprList keys;
    for (const Node part : node["body"].children()) {
        const bool isShorthand = part.is("shorthand_field_initializer"_kind);
        if (!isShorthand && !part.is("field_initializer"_kind)) {
            const ExprId rest = expression(part.is("base_field_initializer"_kind) ? part.first() : part);
            m_out.expect(rest, m_out.instanceOf(type));
            continue;
        }
        const Node name = isShorthand ? part.last() : part["field"];
        const ExprId value = expression(isShorthand ? name : part["value"]);
        const Word label = word(name);
        if (!label.text.starts_with('$'))
            keys.push_back(marked(m_out.key(name.is("integer_literal"_kind) ? Word(label.text) : label, value)));
        hintByContext(value);
    }
    return type == ExprId::None ? type
                                : intrinsic(operation::construct, {}, { m_out.make(ExprKind::Record, type, keys) });
}

ExprId Lowering::array(Node node, std::string_view collection)
{
    ExprList elements = expressions(node);
    if (node["length"] && !elements.empty())
        elements.pop_back();
    return m_out.intrinsic(operation::collection.text, m_out.builtin(collection), elements);
}

ExprId Lowering::unary(Node node)
{
    const ExprId operand = expression(node.first());
    if (node.has("*"_token))
        return intrinsic(operation::dereference, operand);
    if (m_out[operand].kind == ExprKind::InstanceOf || operand == ExprId::None)
        return operand;
    return intrinsic(
        operation::overloadable, operand, { m_out.impliedCall(operand, node.has("!"_token) ? "not" : "neg") });
}

ExprId Lowering::binary(Node node)
{
    const ExprId left = expression(node["left"]);
    const ExprId right = expression(node["right"]);
    const char* method = operatorMethod(node["left"].nextNode());
    if (method == nullptr) {
        m_out.expect(right, left);
        return m_out.literal("bool");
    }
    if (left == ExprId::None)
        return left;
    return intrinsic(operation::overloadable, left, { m_out.impliedCall(left, method, { right }), right });
}

void Lowering::assignment(Node node)
{
    const ExprId target = expression(node["left"]);
    m_out.setRole(target, Role::Write);
    if (m_out[target].kind == ExprKind::Tuple) {
        for (const ExprId part : m_out.facts()[m_out[target].items()])
            m_out.setRole(part, Role::Write);
    }
    const ExprId value = expression(node["right"]);
    if (node.is("compound_assignment_expr"_kind))
        return;
    if (hintsOf(target) != nullptr) {
        hint(target, value);
    } else {
        m_out.expect(value, target);
        hint(value, target);
    }
}

ExprId Lowering::closure(Node node)
{
    const DeclId id = m_out.declare(DeclKind::Function, {}, at(node));
    m_out[id].flags.set(DeclFlag::Async, node.has("async"_token));
    m_out[id].signature.end = at(node["body"].previousNode()).end;
    const ExprId result = m_out.declaration(id);
    const Override loops(m_loops, {});
    const auto inside = m_out.enter(id);
    parameters(node["parameters"]);
    m_out[id].type = type(node["return_type"]);
    returned(expression(node["body"]));
    return result;
}

} // namespace ontoscope::rust
