#include "ontology/languages/python/PythonLowering.h"

#include <algorithm>

namespace ontoscope::python {

void lower(Node root, FactsBuilder& builder)
{
    Lowering(builder).lowerModule(root);
}

Lowering::Lowering(FactsBuilder& builder)
    : m_builder(builder)
{
}

void Lowering::lowerModule(Node root)
{
    Frame frame { .scope = ScopeId::File, .owner = DeclId::File };
    m_frame = &frame;
    m_builder[DeclId::File].doc = docstringOf(root.first());
    block(root);
    if (m_builder.declared(ScopeId::File, "__getattr__") != DeclId::None)
        m_builder[DeclId::File].flags |= DeclFlag::Open;
    // Out of the flow, a variable may hold any value that it is ever given.
    for (auto& [id, values] : m_laterValues) {
        values.insert(values.begin(), m_builder[id].value);
        m_builder[id].value = m_builder.make(ExprKind::Union, {}, values);
    }
}

std::string_view lastName(Node node)
{
    while (node.is("call"_kind, "subscript"_kind, "generic_type"_kind, "type"_kind))
        node = node.first();
    return (node.is("attribute"_kind, "member_type"_kind) ? node.last() : node).text();
}

Node stringContent(Node node)
{
    const Node content = node.first().next();
    return node.is("string"_kind) && content.is("string_content"_kind) && content.next().is("string_end"_kind) ? content
                                                                                                               : Node();
}

Range docstringOf(Node statement)
{
    const Node text = statement.is("expression_statement"_kind) ? statement.first() : statement;
    return text.is("string"_kind) ? text.range() : Range {};
}

Visibility visibilityOf(std::string_view name)
{
    if (!name.starts_with('_') || name.ends_with("__"))
        return Visibility::Public;
    return name.starts_with("__") ? Visibility::Private : Visibility::Internal;
}

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::contains(names, name);
}

} // namespace ontoscope::python
