#include "ontology/languages/csharp/CSharpLowering.h"

namespace ontoscope::csharp {

void Lowering::statements(Node parent)
{
    for (const Node child : parent.children())
        statement(child);
}

void Lowering::statement(Node node)
{
    switch (node.kind()) {
    case "block"_kind:
    case "for_statement"_kind:
    case "while_statement"_kind:
    case "do_statement"_kind:
    case "using_statement"_kind:
    case "fixed_statement"_kind: {
        const auto block = m_builder.enterBlock(node.range());
        statements(node);
        break;
    }
    case "if_statement"_kind:
        // What the condition declares lasts to the end of the enclosing block; what a branch declares does not.
        expression(node["condition"]);
        for (const Node branch : { node["consequence"], node["alternative"] }) {
            if (!branch || branch.is("block"_kind)) {
                statement(branch);
                continue;
            }
            const auto block = m_builder.enterBlock(branch.range());
            statement(branch);
        }
        break;
    case "expression_statement"_kind:
    case "try_statement"_kind:
    case "finally_clause"_kind:
    case "lock_statement"_kind:
    case "checked_statement"_kind:
    case "unsafe_statement"_kind:
    case "throw_statement"_kind:
        statements(node);
        break;
    case "local_declaration_statement"_kind: {
        // The sections of a switch share their variables.
        const bool isInSection = node.parent().is("switch_section"_kind);
        localVariables(node.child("variable_declaration"_kind), hasModifier(node, "const"),
            isInSection ? m_builder[m_builder.scope()].parent : ScopeId::None);
        break;
    }
    case "variable_declaration"_kind:
        localVariables(node, false);
        break;
    case "foreach_statement"_kind:
        foreachStatement(node);
        break;
    case "switch_statement"_kind:
        switchStatement(node);
        break;
    case "catch_clause"_kind:
        catchClause(node);
        break;
    case "return_statement"_kind:
        if (const Node value = operandOf(node))
            addReturn(expression(value));
        break;
    case "yield_statement"_kind: {
        const ExprId value = expression(operandOf(node));
        m_builder.expect(value, m_builder.intrinsic(operation::element, currentResult()));
        break;
    }
    case "labeled_statement"_kind:
        m_builder.declare(
            DeclKind::Label, wordOf(node.first()), node.first().range(), m_builder.enclosing(ScopeKind::Function));
        statement(node.first().next());
        break;
    case "goto_statement"_kind:
        if (node.has("case"_token))
            expression(node.first());
        else
            m_builder.name(wordOf(node.first()), Space::Label);
        break;
    default:
        if (!declaration(node))
            expression(node);
        break;
    }
}

void Lowering::localVariables(Node node, bool isConstant, ScopeId scope)
{
    const ExprId declared = type(node["type"]);
    for (const Node declarator : node.children()) {
        if (!declarator.is("variable_declarator"_kind))
            continue;
        const Node value = initialValueOf(declarator);
        if (!declarator["name"]) {
            deconstruct(declarator.first(), expression(value));
            continue;
        }
        // The arms of an `#if` declare one variable.
        if (m_conditionals.isInactive(node.start())
            && m_builder.declared(scope != ScopeId::None ? scope : m_builder.scope(), declarator["name"].text())
                != DeclId::None) {
            const ExprId variable = m_builder.name(wordOf(declarator["name"]), Space::Value, Role::Write);
            m_builder.expect(expression(value), variable);
            continue;
        }
        const DeclId id = m_builder.declare(isConstant ? DeclKind::Constant : DeclKind::Variable,
            wordOf(declarator["name"]), { node.start(), declarator.end() }, scope);
        m_builder[id].signature.end = declarator["name"].end();
        m_builder[id].type = declared;
        m_builder.initialise(id, expression(value));
    }
}

DeclId Lowering::declareLocal(Node name, ExprId type, ExprId value)
{
    if (!name || name.text() == "_")
        return {};
    const DeclId id = m_builder.declare(DeclKind::Variable, wordOf(name), name.range());
    m_builder[id].flags |= DeclFlag::Local;
    m_builder[id].type = type;
    m_builder[id].value = value;
    return id;
}

void Lowering::foreachStatement(Node node)
{
    const auto header = m_builder.enterBlock(node.range());
    const ExprId declared = type(node["type"]);
    const ExprId element = m_builder.intrinsic(operation::element, expression(node["right"]));
    const auto block = m_builder.enterBlock(node.range());
    if (const Node left = node["left"]; left.is("identifier"_kind))
        declareLocal(left, declared, element);
    else
        deconstruct(left, element);
    statement(node["body"]);
}

void Lowering::switchStatement(Node node)
{
    const ExprId subject = expression(node["value"]);
    const auto body = m_builder.enterBlock(node["body"].range());
    for (Node section = node["body"].first(); section;) {
        // The grammar makes a section of each label, but those without statements belong with the next.
        const auto block = m_builder.enterBlock(section.range());
        for (bool hasStatements = false; section && !hasStatements; section = section.next()) {
            m_builder[m_builder.scope()].range.end = section.end();
            const std::uint32_t labelEnd = section.child(":"_token).start();
            for (const Node child : section.children()) {
                hasStatements = child.start() >= labelEnd;
                if (hasStatements)
                    statement(child);
                else
                    pattern(child, subject);
            }
        }
    }
}

void Lowering::catchClause(Node node)
{
    const auto block = m_builder.enterBlock(node.range());
    for (const Node child : node.children()) {
        if (child.is("catch_declaration"_kind))
            declareLocal(child["name"], type(child["type"]), {});
        else
            statement(child);
    }
}

/// A value of the type that the function around is declared to return.
ExprId Lowering::currentResult()
{
    const DeclId function = m_builder[m_builder.enclosing(ScopeKind::Function)].owner;
    return m_builder.instanceOf(m_builder[function].type);
}

void Lowering::addReturn(ExprId value)
{
    Decl& function = m_builder[m_builder[m_builder.enclosing(ScopeKind::Function)].owner];
    if (function.expression != ExprId::None)
        function.flags |= returnsValue;
    const ExprId lambda = function.expression;
    if (value != ExprId::None && function.has(DeclFlag::Async)) {
        const ExprId task = function.type == ExprId::None && lambda != ExprId::None
            ? m_builder.call(m_builder.make(ExprKind::Expected, lambda))
            : currentResult();
        m_builder.expect(value, awaited(task));
    }
    m_builder.addReturn(value);
}

} // namespace ontoscope::csharp
