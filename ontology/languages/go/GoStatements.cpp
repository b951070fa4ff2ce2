#include "ontology/languages/go/GoLowering.h"

namespace ontoscope::go {

void lower(Node root, FactsBuilder& builder)
{
    Lowering(builder).statement(root);
    // By convention, all generated code starts with such a comment.
    for (const char* header : { "\"// Code generated ", "`// Code generated " }) {
        if (builder.text().contains(header))
            builder.intern(generatorMark.text);
    }
}

std::size_t countOf(NodeRange nodes)
{
    std::size_t count = 0;
    for ([[maybe_unused]] const Node node : nodes)
        ++count;
    return count;
}

Lowering::Lowering(FactsBuilder& builder)
    : m_builder(builder)
{
}

void Lowering::statements(Node node)
{
    for (const Node child : node.children())
        statement(child);
}

void Lowering::statement(Node node)
{
    switch (node.kind()) {
    case "package_clause"_kind:
        m_builder.describe(DeclId::File, {}, node);
        m_builder[DeclId::File].signature = node.range();
        m_builder[DeclId::File].nameRange = node.first().range();
        return;
    case "import_spec"_kind:
        return importSpec(node);
    case "type_spec"_kind:
    case "type_alias"_kind:
        return typeSpec(node);
    case "const_declaration"_kind:
        return valueSpecs(node, DeclKind::Constant);
    case "var_declaration"_kind:
        return valueSpecs(node, DeclKind::Variable);
    case "function_declaration"_kind:
    case "method_declaration"_kind:
        return function(node);
    case "short_var_declaration"_kind:
    case "assignment_statement"_kind:
    case "receive_statement"_kind:
    case "range_clause"_kind:
        return assignment(node);
    case "inc_statement"_kind:
    case "dec_statement"_kind:
        return m_builder.setRole(expression(node.first()), Role::Write);
    case "type_switch_statement"_kind:
        return typeSwitch(node);
    case "labeled_statement"_kind:
        m_builder.declare(
            DeclKind::Label, node["label"], node["label"].range(), m_builder.enclosing(ScopeKind::Function));
        return statement(node["label"].next());
    case "label_name"_kind:
        m_builder.name(node, Space::Label);
        return;
    case "block"_kind:
    case "if_statement"_kind:
    case "for_statement"_kind:
    case "expression_switch_statement"_kind:
    case "expression_case"_kind:
    case "default_case"_kind:
    case "communication_case"_kind: {
        const auto scope = m_builder.enterBlock(node.range());
        return statements(node);
    }
    default:
        expression(node);
    }
}

ExprList Lowering::valuesFor(Node right, std::size_t count)
{
    const Node single = right.is("expression_list"_kind) ? right.first() : right;
    if (right.is("expression_list"_kind) && (count < 2 || single.next()))
        return expressions(right);
    const ExprId value = expression(single);
    if (count < 2 || !single.is("call_expression"_kind))
        return { value, m_builder.literal("bool") };
    ExprList values;
    for (std::uint32_t index = 0; index < count; ++index)
        values.push_back(m_builder.tupleItem(value, index));
    return values;
}

void Lowering::assignment(Node node)
{
    const Node left = node["left"];
    ExprList values;
    if (node.is("range_clause"_kind)) {
        const ExprId pair = m_builder.intrinsic("range", expression(node["right"]));
        values = { m_builder.tupleItem(pair, 0), m_builder.tupleItem(pair, 1) };
    } else {
        values = valuesFor(node["right"], countOf(left.children()));
    }
    assign(left, values, node.has(":="_token), node.end());
}

void Lowering::assign(Node left, const ExprList& values, bool declares, std::uint32_t visibleFrom)
{
    std::size_t index = 0;
    for (const Node target : left.children()) {
        const ExprId value = index < values.size() ? values[index++] : ExprId::None;
        if (declares && target.text() != "_" && m_builder.declared(m_builder.scope(), target.text()) == DeclId::None) {
            Decl& decl = m_builder[m_builder.declare(DeclKind::Variable, target, target.range())];
            decl.value = value;
            decl.visibleFrom = visibleFrom;
        } else {
            m_builder.setRole(expression(target), Role::Write);
        }
    }
}

void Lowering::typeSwitch(Node node)
{
    const auto scope = m_builder.enterBlock(node.range());
    statement(node["initializer"]);
    const Node alias = node["alias"];
    assign(alias, { expression(node["value"]) }, true, node["value"].end());
    const ExprId subject = m_builder.name(Word(alias.text()));
    for (Node clause = node["value"].next(); clause; clause = clause.next()) {
        const auto branch = m_builder.enterBlock(clause.range());
        ExprList types;
        for (const Node tested : clause.all("type"))
            types.push_back(type(tested));
        if (types.size() == 1)
            m_builder.refine(subject, m_builder.instanceOf(types.front()));
        statements(clause.child("statement_list"_kind));
    }
}

} // namespace ontoscope::go
