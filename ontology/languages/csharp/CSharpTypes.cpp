#include "ontology/languages/csharp/CSharpLowering.h"

namespace ontoscope::csharp {

ExprId Lowering::type(Node node)
{
    switch (node.kind()) {
    case NodeKind::None:
    case "implicit_type"_kind:
        return {};
    case "identifier"_kind:
        if (node.text() == "dynamic" || node.text() == "var")
            return {};
        if (node.text() == "nint" || node.text() == "nuint")
            return m_builder.builtin(node.text());
        return m_builder.typeName(wordOf(node));
    case "generic_name"_kind:
        return simpleName(node, Space::Type, Role::Type);
    case "predefined_type"_kind:
        return m_builder.builtin(node.text());
    case "qualified_name"_kind:
        return memberName(type(node["qualifier"]), node["name"], Space::Type, Role::Type);
    case "alias_qualified_name"_kind: {
        const Node alias = node["alias"];
        const ExprId root = alias.text() == "global" ? m_builder.make(ExprKind::Root) : type(alias);
        return memberName(root, node["name"], Space::Type, Role::Type);
    }
    case "array_type"_kind: {
        const ExprId element = type(node["type"]);
        anyExpression(node["rank"]);
        return arrayOf(element);
    }
    case "nullable_type"_kind:
        return m_builder.intrinsic(operation::nullable, type(node["type"]));
    case "pointer_type"_kind:
        return m_builder.make(
            ExprKind::Pointer, m_builder.make(ExprKind::TypeOf, m_builder.instanceOf(type(node["type"]))));
    case "ref_type"_kind:
    case "scoped_type"_kind:
    case "function_pointer_parameter"_kind:
        return type(node["type"]);
    case "tuple_type"_kind:
        return tupleTypeOf(node);
    case "function_pointer_type"_kind:
        for (const Node child : node.children()) {
            if (!child.is("calling_convention"_kind))
                type(child);
        }
        return {};
    default:
        return anyExpression(node);
    }
}

ExprId Lowering::simpleName(Node node, Spaces spaces, Role role)
{
    const bool isGeneric = node.is("generic_name"_kind);
    return withTypeArguments(m_builder.name(wordOf(isGeneric ? node.first() : node), spaces, role), node);
}

ExprId Lowering::memberName(ExprId operand, Node node, Spaces spaces, Role role)
{
    const bool isGeneric = node.is("generic_name"_kind);
    return withTypeArguments(m_builder.member(operand, wordOf(isGeneric ? node.first() : node), spaces, role), node);
}

ExprId Lowering::withTypeArguments(ExprId name, Node node)
{
    if (!node.is("generic_name"_kind))
        return name;
    ExprList items;
    std::size_t count = 1;
    for (const Node child : node.last().nodes()) {
        if (child.is(","_token))
            ++count;
        else if (child.isNamed() && !child.isComment())
            items.push_back(type(child));
    }
    items.resize(count); // `Map<,>` has two.
    return m_builder.make(ExprKind::Apply, name, items);
}

ExprId Lowering::tupleTypeOf(Node node)
{
    ExprList items;
    for (const Node element : node.children())
        items.push_back(type(element["type"]));
    return namedTuple(node, items, true);
}

/// A plain tuple, unless an element has a name: then a struct with a field for each, derived from the stubs' tuple.
ExprId Lowering::namedTuple(Node node, const ExprList& items, bool areTypes)
{
    // Elsewhere the names that elements imply are lost to a declared type.
    const bool infersNames = !areTypes
        && (node.parent().is("lambda_expression"_kind, "select_clause"_kind)
            || node.parent().parent()["type"].is("implicit_type"_kind));
    const auto nameOf = [&](Node element) {
        return element["name"] || !infersNames ? element["name"] : projectedName(element.first());
    };
    bool hasNames = false;
    for (const Node element : node.children())
        hasNames = hasNames || nameOf(element);
    if (!hasNames)
        return m_builder.make(ExprKind::Tuple, {}, items);

    const DeclId id = m_builder.declare(DeclKind::Struct, {}, node.range());
    m_builder[id].flags |= positional;
    ExprList types;
    {
        const auto inside = m_builder.enter(id);
        for (const Node element : node.children()) {
            const ExprId item = items[types.size()];
            types.push_back(areTypes ? item : m_builder.make(ExprKind::TypeOf, item));
            const DeclId field = m_builder.declare(DeclKind::Field, wordOf(nameOf(element)), element.range());
            m_builder[field].flags |= DeclFlag::Unlisted;
            m_builder[field].type = types.back();
        }
    }
    m_builder.addBase(id, m_builder.make(ExprKind::Apply, m_builder.builtin(tupleType), types));
    const ExprId declared = m_builder.declaration(id);
    return areTypes ? declared : m_builder.instanceOf(declared);
}

ExprId Lowering::arrayOf(ExprId element)
{
    return m_builder.make(ExprKind::Apply, m_builder.builtin(arrayType), { element });
}

} // namespace ontoscope::csharp
