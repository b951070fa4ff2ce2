#include "ontology/languages/kotlin/KotlinFacts.h"
#include "ontology/languages/kotlin/KotlinLowering.h"

#include <algorithm>

namespace ontoscope::kotlin {

bool jumps(Node statement)
{
    switch (statement.kind()) {
    case "block"_kind:
    case "lambda_literal"_kind:
    case "annotated_lambda"_kind:
    case "parenthesized_expression"_kind:
        return jumps(statement.last());
    case "if_expression"_kind:
        return jumps(after(statement, "else"_token)) && jumps(statement["condition"].next());
    case "call_expression"_kind: {
        const std::string_view callee = statement.first().text();
        return callee == "error" || callee == "TODO" || callee == "fail"
            || (callee == "run" && jumps(statement.last()));
    }
    case "identifier"_kind:
        return statement.text() == "break" || statement.text() == "continue";
    case "labeled_expression"_kind:
        return statement.first().text() == "break@" || statement.first().text() == "continue@";
    default:
        return statement.is("return_expression"_kind, "throw_expression"_kind);
    }
}

/// The value of the last one.
ExprId KotlinLowering::lowerStatements(Node parent)
{
    ExprId value {};
    for (const Node statement : parent.children()) {
        if (statement.is("lambda_parameters"_kind))
            continue;
        value = lower(statement);
        lowerAnnotationsBefore(statement.end());
    }
    return value;
}

/// Holds until the current Nesting ends.
void KotlinLowering::narrow(const Narrowings& narrowings, bool outcome, Range range)
{
    for (const Narrowing& narrowing : narrowings) {
        if (narrowing.outcome != outcome || narrowing.subject == ExprId::None || narrowing.value == ExprId::None)
            continue;
        if (m_builder.facts().nameOf(narrowing.subject) != "this") {
            m_builder.refine(narrowing.subject, narrowing.value);
        } else if (m_builder.scope() != ScopeId::File && enclosingType() == DeclId::None) {
            // A narrowed `this` is one more implicit receiver.
            m_builder.continueIn(m_builder.addScope(ScopeKind::Block, range));
            m_builder.addWildcard(narrowing.value);
        }
    }
}

ExprId KotlinLowering::lowerBranch(Node body, const Narrowings& narrowings, bool outcome)
{
    const auto inside = m_builder.enterBranch();
    narrow(narrowings, outcome, body.range());
    return lower(body);
}

/// Adds what each outcome of the condition says of the types of its subjects.
ExprId KotlinLowering::lowerCondition(Node node, Narrowings& narrowings)
{
    const Node symbol = node["operator"];
    if (node.is("parenthesized_expression"_kind) && m_misreadCalls.empty())
        return lowerCondition(node.first(), narrowings);
    if (node.is("is_expression"_kind)) {
        const ExprId subject = lower(node["left"]);
        narrowings.push_back({ subject, m_builder.instanceOf(lowerType(node["right"])), node.has("is"_token) });
    } else if (symbol.is("!"_token)) {
        Narrowings negated;
        lowerCondition(node["argument"], negated);
        for (const Narrowing& narrowing : negated)
            narrowings.push_back({ narrowing.subject, narrowing.value, !narrowing.outcome });
    } else if (symbol.is("&&"_token, "||"_token)) {
        const bool goesOn = symbol.is("&&"_token);
        Narrowings both;
        lowerCondition(node["left"], both);
        const auto inside = m_builder.enterBranch();
        narrow(both, goesOn, node["right"].range());
        lowerCondition(node["right"], both);
        std::ranges::copy_if(
            both, std::back_inserter(narrowings), [goesOn](const Narrowing& known) { return known.outcome == goesOn; });
    } else {
        return lower(node);
    }
    return m_builder.literal("kotlin.Boolean");
}

ExprId KotlinLowering::lowerIf(Node node)
{
    Narrowings narrowings;
    lowerCondition(node["condition"], narrowings);
    const Node alternative = after(node, "else"_token);
    const Node next = node["condition"].next();
    const Node consequence = next != alternative ? next : Node();
    const ExprId first = lowerBranch(consequence, narrowings, true);
    const ExprId second = lowerBranch(alternative, narrowings, false);
    if (const bool leaves = jumps(consequence); leaves != jumps(alternative))
        narrow(narrowings, !leaves, { node.end(), m_builder[m_builder.scope()].range.end });
    return alternative ? m_builder.intrinsic("common", {}, { first, second }) : ExprId::None;
}

ExprId KotlinLowering::lowerWhen(Node node)
{
    const Node header = node.child("when_subject"_kind);
    const Node variable = header.child("variable_declaration"_kind);
    ExprId subject = lower(header.last());
    const auto inside
        = m_builder.enter(variable ? m_builder.addScope(ScopeKind::Block, node.range()) : m_builder.scope());
    if (variable) {
        declareVariable(variable, variable.range(), subject);
        subject = m_builder.name(Word(wordOf(variable.first()).text));
    }
    ExprList values;
    for (const Node entry : node.children()) {
        if (entry == header)
            continue;
        Narrowings narrowings;
        int alternatives = 0;
        for (const Node condition : entry.all("condition")) {
            // prepare() turns the `if` of a guard into a comma.
            const Node comma = condition.previousNode();
            const bool isGuard = comma && m_builder.text()[comma.start()] == 'i';
            const auto inGuard = m_builder.enterBranch();
            if (isGuard)
                narrow(narrowings, true, condition.range());
            alternatives += isGuard ? 0 : 1;
            lowerWhenCondition(condition, subject, narrowings);
        }
        const Node body = entry.is("when_entry"_kind) ? after(entry, "->"_token) : entry;
        values.push_back(lowerBranch(body, alternatives == 1 ? narrowings : Narrowings(), true));
        if (entry["condition"].next() == body || alternatives > 1)
            narrow(narrowings, false, { entry.end(), node.end() });
    }
    return values.empty() ? ExprId::None : m_builder.intrinsic("common", {}, values);
}

void KotlinLowering::lowerWhenCondition(Node condition, ExprId subject, Narrowings& narrowings)
{
    if (condition.is("type_test"_kind))
        narrowings.push_back(
            { subject, m_builder.instanceOf(lowerType(condition.first())), condition.has("is"_token) });
    else
        lowerCondition(condition, narrowings);
}

ExprId KotlinLowering::lowerTry(Node node)
{
    ExprList values;
    for (const Node part : node.children()) {
        if (part.is("catch_block"_kind)) {
            const auto inside = m_builder.enterBlock(part.range());
            const Node name = part.child("identifier"_kind);
            declareVariable(part, { name.start(), std::max(name.end(), typeIn(part).end()) }, ExprId::None);
            values.push_back(lower(part.child("block"_kind)));
        } else if (const ExprId value = lower(part); part.is("block"_kind)) {
            values.push_back(value);
        }
    }
    return values.empty() ? ExprId::None : m_builder.intrinsic("common", {}, values);
}

void KotlinLowering::lowerLoop(Node node)
{
    const Node source = after(node, "in"_token);
    const ExprId element = source ? m_builder.intrinsic("element", lower(source)) : ExprId::None;
    const auto inside = m_builder.enterBlock(node.range());
    Narrowings narrowings;
    for (const Node part : node.children()) {
        if (part.is("label"_kind))
            declareLabel(part);
        else if (part.is("variable_declaration"_kind))
            declareVariable(part, part.range(), element);
        else if (part.is("multi_variable_declaration"_kind))
            destructure(part, element);
        else if (part.isField("condition"))
            lowerCondition(part, narrowings);
        else if (part.is("block"_kind) && node.is("do_while_statement"_kind))
            lowerStatements(part); // The condition sees its variables.
        else if (part != source)
            lowerBranch(part, narrowings, true);
    }
}

void KotlinLowering::declareLabel(Node label)
{
    const Range name { label.start(), label.end() - 1 };
    m_builder.declare(DeclKind::Label, Word(m_builder.text().substr(name.start, name.size()), name), label.range());
}

/// Only a written label is a declaration; one that repeats the name of a function or class is not.
void KotlinLowering::useLabel(Node name)
{
    const NameId wanted = m_builder.facts().find(wordOf(name).text);
    for (ScopeId scope = m_builder.scope(); scope != ScopeId::None; scope = m_builder[scope].parent) {
        for (const DeclId id : m_builder.facts().declaredIn(scope, wanted)) {
            if (m_builder[id].kind == DeclKind::Label) {
                m_builder.name(wordOf(name), Space::Label);
                return;
            }
        }
    }
}

DeclId KotlinLowering::labelled(std::string_view label) const
{
    const auto found = std::ranges::find(m_labelled.rbegin(), m_labelled.rend(), label, &Labelled::label);
    return found != m_labelled.rend() ? found->declaration : DeclId::None;
}

ExprId KotlinLowering::lowerLabelled(Node node)
{
    const Node label = node.first();
    const Node labelledNode = label.next();
    if (jumps(node)) {
        useLabel(labelledNode);
        return m_builder.make(ExprKind::Null);
    }
    if (labelledNode.is("lambda_literal"_kind))
        return lowerLambda(labelledNode, {}, label);
    const auto inside = m_builder.enterBlock(node.range());
    declareLabel(label);
    return lower(labelledNode);
}

ExprId KotlinLowering::lowerReturn(Node node)
{
    const Node label = node["label"];
    if (label)
        useLabel(label);
    const ExprId value = lower(label ? label.next() : node.first());
    const DeclId function = label ? labelled(wordOf(label).text) : m_function;
    if (const ScopeId inner = m_builder[function].inner;
        inner != ScopeId::None && m_builder[inner].kind == ScopeKind::Function) {
        const auto inside = m_builder.enter(inner);
        m_builder.addReturn(value);
    }
    return m_builder.make(ExprKind::Null);
}

void KotlinLowering::lowerAssignment(Node node)
{
    const ExprId target = lower(node["left"]);
    m_builder.setRole(target, Role::Write);
    const ExprId value = lower(node["right"]);
    if (!node["operator"].is("="_token))
        return;
    m_builder.expect(value, m_builder.instanceOf(m_builder.make(ExprKind::TypeOf, target)));
    if (node["left"].is("identifier"_kind)) {
        // What was known of the old value no longer holds, not even of the variable being assigned.
        if (target != ExprId::None)
            m_builder[target].detail = 0;
        m_builder.refine(target, node["right"].is("call_expression"_kind, "as_expression"_kind) ? value : ExprId::None);
    }
}

} // namespace ontoscope::kotlin
