#include "ontology/languages/swift/SwiftLowering.h"

namespace ontoscope::swift {

ExprId Lowering::statements(Node list)
{
    ExprId value {};
    std::size_t count = 0;
    for (const Node node : list.nodes()) {
        if ((node.isNamed() && !node.isComment()) || node.is("nil"_token)) {
            value = statement(node);
            ++count;
        }
    }
    return count == 1 ? value : ExprId::None;
}

ExprId Lowering::statement(Node node)
{
    switch (node.kind()) {
    case "if_statement"_kind:
        return ifStatement(node);
    case "switch_statement"_kind:
        return switchStatement(node);
    case "guard_statement"_kind:
        guardStatement(node);
        break;
    case "for_statement"_kind:
        forStatement(node);
        break;
    case "while_statement"_kind: {
        const auto scope = m_builder.enterBlock(node.range());
        block(conditions(after(node.firstNode())));
        break;
    }
    case "repeat_while_statement"_kind:
        block(node.child("{"_token));
        conditions(after(node.child("while"_token)));
        break;
    case "do_statement"_kind:
        block(node.child("{"_token));
        for (const Node child : node.children()) {
            if (child.is("catch_block"_kind))
                catchBlock(child);
        }
        break;
    case "control_transfer_statement"_kind:
        controlTransfer(node);
        break;
    case "statement_label"_kind: {
        const Range name { node.start(), node.end() - 1 };
        const DeclId id = m_builder.declare(DeclKind::Label, Word(node.text().substr(0, name.size()), name), name);
        m_builder[id].visibleFrom = name.start;
        break;
    }
    case "statements"_kind:
        return statements(node);
    case "throw_keyword"_kind:
        break;
    default:
        if (node.firstNode().text() == "defer" && node.is("call_expression"_kind))
            block(node.last().first().firstNode());
        else if (!declaration(node))
            return expression(node);
        break;
    }
    return {};
}

/// From its opening brace: the grammar has no node for a block.
ExprId Lowering::block(Node open)
{
    Node close = open;
    while (close && !close.is("}"_token))
        close = close.nextNode();
    const auto scope = m_builder.enterBlock({ open.start(), close ? close.end() : open.parent().end() });
    ExprId value {};
    for (Node node = open; node != close; node = node.nextNode()) {
        if (node.isNamed() && !node.isComment())
            value = statement(node);
    }
    return value;
}

ExprId Lowering::ifStatement(Node node)
{
    const Node otherwise = node.child("else"_kind);
    ExprId consequence {};
    {
        const auto scope = m_builder.enterBlock({ node.start(), otherwise ? otherwise.start() : node.end() });
        consequence = block(conditions(after(node.firstNode())));
    }
    if (!otherwise)
        return {};
    const Node next = after(otherwise);
    const ExprId alternative = next.is("if_statement"_kind) ? ifStatement(next) : block(next);
    return m_builder.make(ExprKind::Union, {}, { consequence, alternative });
}

/// What it binds is seen after it, but not in its `else`.
void Lowering::guardStatement(Node node)
{
    block(node.child("{"_token));
    if (m_builder.scope() != ScopeId::File && (node.has("value_binding_pattern"_kind) || node.has("case"_token)))
        m_builder.continueIn(
            m_builder.addScope(ScopeKind::Block, { node.start(), m_builder[m_builder.scope()].range.end }));
    conditions(after(node.firstNode()));
}

Node Lowering::conditions(Node first)
{
    Node node = condition(first);
    while (node.is(","_token))
        node = condition(after(node));
    return node;
}

Node Lowering::condition(Node first)
{
    // Parentheses here belong to patterns; those of expressions are inside their nodes.
    Node end = first;
    Node equals;
    Node annotation;
    for (int depth = 0; end && !end.is("{"_token, "else"_kind) && (depth > 0 || !end.is(","_token)); end = after(end)) {
        depth += (end.is("("_token) ? 1 : 0) - (end.is(")"_token) ? 1 : 0);
        equals = end.is("="_token) ? end : equals;
        annotation = end.is("type_annotation"_kind) ? end : annotation;
    }
    if (!first.is("case"_token, "value_binding_pattern"_kind)) {
        for (Node node = first; node != end; node = after(node))
            expression(node);
        return end;
    }
    const ExprId declared = m_builder.instanceOf(annotatedType(annotation.firstNode()));
    const Node name = first.is("case"_token) ? Node() : after(first);
    if (name.text() == "self" || name.text() == "`self`") {
        expression(after(equals));
    } else if (!equals) { // `if let x` keeps the name, and so the entity.
        const ExprId unwrapped = identifier(name);
        m_builder.refine(unwrapped, m_builder.make(ExprKind::Deref, unwrapped));
    } else {
        ExprId value = expression(after(equals));
        m_builder.expect(value, declared);
        if (name)
            value = declared != ExprId::None ? declared : m_builder.make(ExprKind::Deref, value);
        m_bindingsVisibleFrom = after(equals).end();
        pattern(first, annotation ? annotation : equals, value, Binding::Matches);
    }
    return end;
}

ExprId Lowering::switchStatement(Node node)
{
    const ExprId subject = expression(node["expr"]);
    ExprList results;
    for (const Node entry : node.children()) {
        if (!entry.is("switch_entry"_kind, "ERROR"_kind))
            continue;
        const auto scope = m_builder.enterBlock(entry.range());
        switchEntry(entry, subject, results);
    }
    return m_builder.make(ExprKind::Union, {}, results);
}

void Lowering::switchEntry(Node entry, ExprId subject, ExprList& results)
{
    for (const Node part : entry.children()) {
        if (part.is("switch_pattern"_kind)) {
            m_bindingsVisibleFrom = part.start();
            pattern(part.firstNode(), {}, subject, Binding::Matches);
        } else if (part.is("ERROR"_kind)) { // As the grammar has it for `case a, b where c`.
            switchEntry(part, subject, results);
        } else if (part.is("statements"_kind)) {
            const auto scope = m_builder.enterBlock(part.range());
            results.push_back(statements(part));
        } else if (!part.is("modifiers"_kind)) {
            statement(part);
        }
    }
}

void Lowering::forStatement(Node node)
{
    const ExprId declared = m_builder.instanceOf(annotatedType(node.child("type_annotation"_kind).firstNode()));
    const ExprId element = m_builder.intrinsic(operation::element, expression(node["collection"]));
    const auto scope = m_builder.enterBlock(node.range());
    const Node item = node["item"];
    m_bindingsVisibleFrom = item.start();
    pattern(item.firstNode(), {}, declared != ExprId::None ? declared : element,
        item.has("case"_token) ? Binding::Matches : Binding::Let);
    anyExpression(node.child("where_clause"_kind));
    block(node.child("{"_token));
}

void Lowering::catchBlock(Node node)
{
    const auto scope = m_builder.enterBlock(node.range());
    m_bindingsVisibleFrom = node.start();
    if (const Node caught = node["error"]) {
        pattern(caught.firstNode(), {}, m_builder.literal("Error"), Binding::Matches);
    } else {
        const DeclId id = m_builder.declare(DeclKind::Variable, "error", { node.start(), node.start() });
        m_builder[id].type = m_builder.builtin("Error");
    }
    anyExpression(node.child("where_clause"_kind));
    block(node.child("{"_token));
}

void Lowering::controlTransfer(Node node)
{
    const Node keyword = node.firstNode();
    if (keyword.is("break"_token, "continue"_token))
        m_builder.name(wordOf(after(keyword)), Space::Label);
    else if (const ExprId value = expression(after(keyword)); keyword.is("return"_token))
        m_builder.addReturn(value);
}

} // namespace ontoscope::swift
