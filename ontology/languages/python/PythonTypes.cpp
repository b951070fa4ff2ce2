#include "ontology/languages/python/PythonLowering.h"

extern "C" const TSLanguage* tree_sitter_python();

namespace ontoscope::python {

ExprId Lowering::type(Node node)
{
    std::vector<Node> arguments;
    switch (node.kind()) {
    case "type"_kind:
    case "parenthesized_expression"_kind:
    case "splat_type"_kind:
        return type(node.first());
    case "identifier"_kind:
        return m_builder.typeName(word(node));
    case "attribute"_kind:
    case "member_type"_kind:
        return dottedType(node.first(), node.last());
    case "string"_kind:
        return quotedType(node);
    case "generic_type"_kind:
        for (const Node argument : node.last().children())
            arguments.push_back(argument.first());
        return genericType(node.first(), arguments);
    case "subscript"_kind:
        for (const Node argument : node.all("subscript"))
            arguments.push_back(argument);
        return genericType(node["value"], arguments);
    case "union_type"_kind:
    case "binary_operator"_kind: {
        const ExprId left = type(node.first());
        return m_builder.make(ExprKind::Union, {}, { left, type(node.last()) });
    }
    case "list"_kind:
    case "tuple"_kind: {
        ExprList items;
        for (const Node item : node.children())
            items.push_back(type(item));
        return m_builder.make(ExprKind::Union, {}, items);
    }
    default:
        return expression(node);
    }
}

/// A `dotted_name`, or a qualifier and the name after it.
ExprId Lowering::dottedType(Node node, Node last)
{
    if (last) {
        const Node qualifier = node.is("type"_kind) ? node.first() : node;
        const ExprId owner = qualifier.is("member_type"_kind) ? type(qualifier) : expression(qualifier);
        return m_builder.member(owner, word(last), Space::Type | Space::Value, Role::Type);
    }
    ExprId path = identifier(node.first());
    for (Node step = node.first().next(); step; step = step.next())
        path = m_builder.member(path, step);
    return path;
}

ExprId Lowering::genericType(Node base, const std::vector<Node>& arguments)
{
    const std::string_view name = lastName(base);
    const ExprId generic = type(base);
    if (name == "Callable" && arguments.size() == 2)
        return callableType(arguments);
    ExprList items;
    for (const Node argument : arguments) {
        if (name == "Literal")
            items.push_back(m_builder.make(ExprKind::TypeOf, expression(argument)));
        else if (name == "Annotated" && !items.empty())
            expression(argument);
        else if (argument.is("ellipsis"_kind) && isOneOf(name, { "tuple", "Tuple" }))
            return m_builder.intrinsic("tuple-of", {}, items);
        else
            items.push_back(type(argument));
    }
    if (isOneOf(name, { "tuple", "Tuple" }))
        return m_builder.make(ExprKind::TypeOf, m_builder.instanceOf(m_builder.make(ExprKind::Tuple, {}, items)));
    return m_builder.make(ExprKind::Apply, generic, items);
}

ExprId Lowering::callableType(const std::vector<Node>& arguments)
{
    const Range range = word(arguments.front()).range;
    const DeclId id = m_builder.declare(DeclKind::Function, {}, range);
    const auto inside = m_builder.enter(id);
    if (arguments.front().is("list"_kind)) {
        for (const Node parameter : arguments.front().children()) {
            const ExprId declared = type(parameter);
            m_builder[m_builder.declare(DeclKind::Parameter, {}, word(parameter).range)].type = declared;
        }
    } else {
        type(arguments.front());
        m_builder[m_builder.declare(DeclKind::Parameter, {}, range)].flags |= DeclFlag::Variadic;
        m_builder[m_builder.declare(DeclKind::Parameter, {}, range)].flags |= DeclFlag::KeywordRest;
    }
    m_builder[id].type = type(arguments.back());
    return m_builder.declaration(id);
}

ExprId Lowering::quotedType(Node string)
{
    const Node content = stringContent(string);
    if (!content || m_shift != 0)
        return {};
    const SyntaxTree tree(tree_sitter_python(), content.text());
    const Node statement = tree.root().first();
    const Node written = statement.is("expression_statement"_kind) ? statement.first() : statement;
    if (tree.root().hasError()
        || !written.is("identifier"_kind, "attribute"_kind, "subscript"_kind, "binary_operator"_kind)
        || content.text().contains("lambda") || content.text().contains(":=") || content.text().contains(" for "))
        return {};
    m_shift = content.start();
    const std::uint32_t first = m_builder.facts().exprs().count;
    const ExprId result = type(written);
    m_shift = 0;
    // An annotation may be any text.
    for (std::uint32_t index = first; index < m_builder.facts().exprs().count; ++index)
        m_builder[ExprId { index }].flags |= ExprFlag::Tentative;
    return result;
}

} // namespace ontoscope::python
