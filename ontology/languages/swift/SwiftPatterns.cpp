#include "ontology/languages/swift/SwiftLowering.h"

namespace ontoscope::swift {

void Lowering::pattern(Node first, Node end, ExprId subject, Binding binding)
{
    Node node = first;
    for (; node != end && node.is("case"_token, "value_binding_pattern"_kind); node = after(node)) {
        if (node.isNamed())
            binding = node.text() == "let" ? Binding::Let : Binding::Var;
    }
    for (Node rest = node; rest && rest != end; rest = after(rest)) {
        if (rest.is("?"_token))
            subject = m_builder.make(ExprKind::Deref, subject);
    }
    switch (node == end ? NodeKind::None : node.kind()) {
    case NodeKind::None:
    case "wildcard_pattern"_kind:
        break;
    case "is"_token:
        annotatedType(node);
        break;
    case "pattern"_kind:
        if (after(node).is("as"_token))
            subject = m_builder.instanceOf(annotatedType(after(node)));
        pattern(node.firstNode(), {}, subject, binding);
        break;
    case "("_token:
        tuplePattern(node, operation::part, subject, binding);
        break;
    case "."_token:
        casePattern(node, {}, subject, binding);
        break;
    case "user_type"_kind:
        casePattern(after(node), type(node), subject, binding);
        break;
    default:
        expressionPattern(node, subject, binding);
        break;
    }
}

void Lowering::casePattern(Node dot, ExprId enumeration, ExprId subject, Binding binding)
{
    const Node name = after(dot);
    const Node open = after(name).is("("_token) ? after(name) : Node();
    const ExprId unwrapped = m_builder.make(ExprKind::Deref, subject);
    if (enumeration == ExprId::None && name.text() == "some") {
        pattern(after(open), {}, unwrapped, binding);
        return;
    }
    const bool isImplicit = !dot.previousNode().is("user_type"_kind);
    const ExprId subjectType = m_builder.make(ExprKind::TypeOf, unwrapped);
    ExprId named = m_builder.member(isImplicit ? subjectType : enumeration, wordOf(name));
    // The subject knows the type arguments that a written enumeration leaves out.
    if (!isImplicit && open)
        named = m_builder.make(ExprKind::Intersection, {}, { m_builder.member(subjectType, Word(name.text())), named });
    tuplePattern(open, operation::payload, named, binding);
}

void Lowering::tuplePattern(Node open, const char* operation, ExprId whole, Binding binding)
{
    std::size_t index = 0;
    for (Node node = after(open); node && !node.is(")"_token); node = after(node)) {
        if (!node.is("pattern"_kind))
            continue;
        const bool isParenthesised
            = index == 0 && after(node).is(")"_token) && std::string_view(operation) == operation::part;
        const ExprId part = isParenthesised ? whole : m_builder.intrinsic(operation, whole, ExprList(index++));
        pattern(node.firstNode(), {}, part, binding);
    }
}

/// Under `let`, the grammar reads many patterns as expressions.
void Lowering::expressionPattern(Node node, ExprId subject, Binding binding)
{
    if (node.is("simple_identifier"_kind) && (binding != Binding::Matches || node.text() == "_")) {
        bind(node, subject, binding);
    } else if (binding != Binding::Matches && node.is("as_expression"_kind)) {
        expressionPattern(node.first(), m_builder.instanceOf(type(node.last())), binding);
    } else if (binding != Binding::Matches && node.is("tuple_expression"_kind)) {
        std::size_t index = 0;
        for (const Node item : node.all("value"))
            expressionPattern(item, m_builder.intrinsic(operation::part, subject, ExprList(index++)), binding);
    } else if (binding != Binding::Matches && node.is("call_expression"_kind)) {
        const ExprId named = expression(node.first());
        m_builder.expect(named, subject);
        std::size_t index = 0;
        for (const Node item : node.last().first().children())
            expressionPattern(
                item["value"], m_builder.intrinsic(operation::payload, named, ExprList(index++)), binding);
    } else {
        m_builder.expect(expression(node), subject);
    }
}

void Lowering::bind(Node name, ExprId value, Binding binding)
{
    if (name.text() == "_")
        return;
    // `case .a(let x), .b(let x)` binds one variable.
    const DeclId earlier = m_builder.declared(m_builder.scope(), wordOf(name).text);
    if (earlier != DeclId::None && m_builder[earlier].visibleFrom <= name.start()
        && m_bindingsVisibleFrom <= name.start()) {
        m_builder.name(wordOf(name), Space::Value, Role::Write);
        return;
    }
    const bool isMember = m_builder[m_builder.scope()].kind == ScopeKind::Type;
    const DeclId id = m_builder.declare(isMember ? DeclKind::Field : DeclKind::Variable, wordOf(name), name.range());
    m_builder[id].value = value;
    m_builder[id].flags.set(DeclFlag::ReadOnly, binding == Binding::Let);
    if (m_builder[id].has(DeclFlag::Local))
        m_builder[id].visibleFrom = m_bindingsVisibleFrom;
}

} // namespace ontoscope::swift
