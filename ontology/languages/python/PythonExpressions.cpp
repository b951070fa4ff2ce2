#include "ontology/languages/python/PythonLowering.h"

#include <algorithm>

namespace ontoscope::python {
namespace {

/// The first few elements of a literal tell its element type.
constexpr std::size_t sampledElements = 4;

const char* methodOfOperator(Node token)
{
    switch (token.kind()) {
    case "+"_token:
        return "__add__";
    case "-"_token:
        return "__sub__";
    case "*"_token:
        return "__mul__";
    case "/"_token:
        return "__truediv__";
    case "//"_token:
        return "__floordiv__";
    case "%"_token:
        return "__mod__";
    case "@"_token:
        return "__matmul__";
    case "|"_token:
        return "__or__";
    case "&"_token:
        return "__and__";
    case "^"_token:
        return "__xor__";
    case "<<"_token:
        return "__lshift__";
    case ">>"_token:
        return "__rshift__";
    default:
        return "__pow__";
    }
}

} // namespace

ExprId Lowering::expression(Node node)
{
    switch (node.kind()) {
    case NodeKind::None:
        return {};
    case "identifier"_kind:
        return identifier(node);
    case "attribute"_kind: {
        const ExprId use = m_builder.member(expression(node["object"]), word(node["attribute"]));
        if (m_mayFail && use != ExprId::None)
            m_builder[use].flags |= guarded;
        if (node["attribute"].text() == "__dict__")
            noteReflection(node["attribute"], node);
        return use;
    }
    case "call"_kind:
        return call(node);
    case "subscript"_kind:
        return subscript(node);
    case "assignment"_kind:
    case "augmented_assignment"_kind:
        return assignment(node);
    case "named_expression"_kind: {
        const ExprId value = expression(node["value"]);
        assign(node["name"], value);
        return value;
    }
    case "string"_kind:
    case "concatenated_string"_kind:
        return string(node);
    case "integer"_kind:
        return m_builder.literal("int");
    case "float"_kind:
        return m_builder.literal("float");
    case "none"_kind:
        return m_builder.make(ExprKind::Null);
    case "true"_kind:
    case "false"_kind:
    case "not_operator"_kind:
    case "comparison_operator"_kind:
        expressions(node);
        return m_builder.literal("bool");
    case "slice"_kind:
        expressions(node);
        return m_builder.literal("slice");
    case "parenthesized_expression"_kind:
    case "unary_operator"_kind:
        return expression(node.first());
    case "binary_operator"_kind:
        return binary(node);
    case "boolean_operator"_kind:
        return boolean(node);
    case "conditional_expression"_kind:
        return conditional(node);
    case "lambda"_kind:
        return lambda(node);
    case "await"_kind:
        return m_builder.intrinsic("await", expression(node.first()));
    case "yield"_kind: {
        const ExprId value = expression(node.first());
        m_frame->yields.push_back(node.has("from"_token) ? elementOf(value, false) : value);
        return {};
    }
    case "tuple"_kind:
    case "expression_list"_kind:
        return m_builder.make(ExprKind::Tuple, {}, expressions(node));
    case "list"_kind:
        return container("list", expressions(node));
    case "set"_kind:
        return container("set", expressions(node));
    case "list_splat"_kind:
        return elementOf(expression(node.first()), false);
    case "dictionary"_kind:
        return dictionary(node);
    case "list_comprehension"_kind:
        return comprehension(node, "list");
    case "set_comprehension"_kind:
        return comprehension(node, "set");
    case "dictionary_comprehension"_kind:
        return comprehension(node, "dict");
    case "generator_expression"_kind:
        return comprehension(node, "Generator");
    case "keyword_argument"_kind:
        return m_builder.key(word(node["name"]), expression(node["value"]));
    case "ERROR"_kind:
        block(node);
        return {};
    default:
        for (const Node child : node.children())
            statement(child);
        return {};
    }
}

ExprList Lowering::expressions(Node node)
{
    ExprList values;
    for (const Node child : node.children())
        values.push_back(expression(child));
    return values;
}

ExprId Lowering::identifier(Node node)
{
    const ExprId use = m_builder.name(word(node));
    if (use == ExprId::None)
        return use;
    if (m_mayFail)
        m_probedNames.insert(m_builder[use].name);
    m_builder[use].flags.set(ExprFlag::Tentative, m_probedNames.contains(m_builder[use].name));
    // A class body runs in order, so `size = size` reads the outer name.
    if (m_builder.scope() == m_frame->scope && isInClassBody()
        && m_builder.declared(m_frame->scope, node.text()) == DeclId::None)
        m_builder[use].scope = m_builder[m_frame->scope].parent;
    return use;
}

ExprId Lowering::call(Node node)
{
    const Node callee = node["function"];
    const Node list = node["arguments"];
    const std::string_view name = lastName(callee);
    const ExprId function = expression(callee);
    if (list.is("generator_expression"_kind))
        return m_builder.call(function, { expression(list) });

    ExprList arguments;
    for (const Node argument : list.children()) {
        if (argument.is("list_splat"_kind, "dictionary_splat"_kind))
            arguments.push_back(m_builder.make(ExprKind::Spread, expression(argument.first())));
        else
            arguments.push_back(name == "cast" && arguments.empty() && argument.is("string"_kind)
                    ? type(argument)
                    : expression(argument));
    }
    const ExprId result = m_builder.call(function, arguments);
    if (!callee.is("identifier"_kind))
        return result;
    if (name == "isinstance" && arguments.size() == 2)
        m_typeTests[node.start()] = { arguments[0], arguments[1] };
    if (name == "setattr" && !arguments.empty() && arguments.front() != ExprId::None
        && !stringContent(list.first().next()))
        m_builder[arguments.front()].flags |= setByName;
    noteReflection(callee, list);
    return name == "super" ? m_builder.make(ExprKind::Super) : result;
}

/// Notes the ways in which code makes names that no declaration shows.
void Lowering::noteReflection(Node callee, Node arguments)
{
    const std::string_view name = callee.text();
    if (isOneOf(name, { "globals", "exec" })
        || (m_frame->outer == nullptr && isOneOf(name, { "locals", "vars", "setattr" })))
        m_builder[ScopeId::File].isOpen = true;
    const Node attribute = stringContent(arguments.first().next());
    if (attribute && isOneOf(name, { "setattr", "hasattr", "getattr" })) {
        m_builder[m_builder.member({}, Word(attribute.text()))].flags |= guarded;
    } else if (isOneOf(name, { "setattr", "vars", "__dict__" })) {
        const ScopeId type = m_builder.enclosing(ScopeKind::Type);
        if (type != ScopeId::None)
            m_builder[m_builder[type].owner].flags |= DeclFlag::Open;
    }
}

ExprId Lowering::subscript(Node node)
{
    const ExprId value = expression(node["value"]);
    ExprList indices;
    for (const Node index : node.all("subscript"))
        indices.push_back(expression(index));
    const ExprId item = m_builder.make(ExprKind::Apply, value, indices);
    const Node index = node["subscript"];
    if (!index.is("integer"_kind) || index.text().size() != 1)
        return item;
    return m_builder.make(ExprKind::FirstKnown, {},
        { m_builder.tupleItem(
              m_builder.intrinsic("fields", value), static_cast<std::uint32_t>(index.text().front() - '0')),
            item });
}

ExprId Lowering::binary(Node node)
{
    const ExprId left = expression(node["left"]);
    return m_builder.intrinsic(methodOfOperator(node["operator"]), left, { expression(node["right"]) });
}

ExprId Lowering::boolean(Node node)
{
    const bool isAnd = node.has("and"_token);
    const ExprId left = expression(node["left"]);
    const auto branch = m_builder.enterBranch();
    assume(node["left"], isAnd);
    const ExprId right = expression(node["right"]);
    return isAnd ? right : m_builder.make(ExprKind::Union, {}, { left, right });
}

ExprId Lowering::conditional(Node node)
{
    const Node condition = node.first().next();
    expression(condition);
    ExprList values;
    for (const bool holds : { true, false }) {
        const auto branch = m_builder.enterBranch();
        assume(condition, holds);
        values.push_back(expression(holds ? node.first() : condition.next()));
    }
    return m_builder.make(ExprKind::Union, {}, values);
}

ExprId Lowering::string(Node node)
{
    for (const Node part : node.children()) {
        if (part.is("interpolation"_kind, "string"_kind))
            expression(part);
    }
    const std::string_view prefix = node.text().substr(0, node.text().find_first_of("'\""));
    return m_builder.literal(prefix.find_first_of("bB") != std::string_view::npos ? "bytes" : "str");
}

ExprId Lowering::dictionary(Node node)
{
    ExprList entries;
    for (const Node entry : node.children()) {
        const ExprList parts = expressions(entry);
        if (entry.is("pair"_kind) && entries.size() < sampledElements)
            entries.push_back(m_builder.make(ExprKind::Tuple, {}, parts));
    }
    return container("dict", entries);
}

ExprId Lowering::comprehension(Node node, const char* container)
{
    // The first iterable is evaluated outside.
    const Node firstClause = node.child("for_in_clause"_kind);
    const ExprId firstIterable = expression(firstClause["right"]);
    const auto inside = m_builder.enterBlock(node.range());
    Frame variables { .scope = m_builder.scope(), .outer = m_frame };
    for (Node clause = firstClause; clause; clause = clause.next()) {
        if (clause.is("for_in_clause"_kind)) {
            const ExprId iterable = clause == firstClause ? firstIterable : expression(clause["right"]);
            const std::size_t earlier = m_assignments.size();
            m_frame = &variables;
            assign(clause["left"], elementOf(iterable, clause.has("async"_token)));
            m_frame = variables.outer;
            m_assignments.resize(earlier);
        } else {
            expression(clause.first());
            assume(clause.first(), true);
        }
    }
    const Node body = node["body"];
    const ExprId element
        = body.is("pair"_kind) ? m_builder.make(ExprKind::Tuple, {}, expressions(body)) : expression(body);
    return this->container(container, { element });
}

ExprId Lowering::container(const char* name, const ExprList& elements)
{
    const ExprList sample(
        elements.begin(), elements.begin() + static_cast<std::ptrdiff_t>(std::min(elements.size(), sampledElements)));
    return m_builder.intrinsic(name, {}, sample);
}

ExprId Lowering::elementOf(ExprId iterable, bool isAsync)
{
    return iterable == ExprId::None ? iterable : m_builder.intrinsic(isAsync ? "async-element" : "element", iterable);
}

} // namespace ontoscope::python
