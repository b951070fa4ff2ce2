#include "ontology/languages/kotlin/KotlinFacts.h"
#include "ontology/languages/kotlin/KotlinLowering.h"

namespace ontoscope::kotlin {
namespace {

/// The operand that an expression starts with.
Node leftmost(Node node)
{
    while (node.first() && node.first().start() == node.start())
        node = node.first();
    return node;
}

bool isDottedName(Node node)
{
    while (node.is("navigation_expression"_kind))
        node = node.first();
    return node.is("identifier"_kind);
}

/// A Java class is only a type, yet Kotlin calls it.
void allowConstruction(FactsBuilder& builder, ExprId callee)
{
    if (builder[callee].kind == ExprKind::Apply)
        callee = builder[callee].operand;
    if (builder[callee].isUse() && !java::looksLikePackage(builder.facts().nameOf(callee).text))
        builder[callee].spaces |= Space::Type;
}

} // namespace

ExprId KotlinLowering::lowerCall(Node node)
{
    // The grammar makes a second call of the lambda after the brackets.
    const Node trailing = node.child("annotated_lambda"_kind);
    const Node inner = node.first();
    const bool hasInner = trailing && !node.has("value_arguments"_kind)
        && ((inner.is("call_expression"_kind) && !inner.has("annotated_lambda"_kind)) || isMisreadArguments(inner));
    const Node call = hasInner ? inner : node;

    ExprId callee {};
    ExprList arguments;
    Narrowings promised;
    if (isMisreadArguments(call)) {
        callee = m_misreadCalls.back().second;
        m_misreadCalls.pop_back();
        arguments.push_back(call.is("lambda_literal"_kind) ? trailingLambda(call, callee, {}) : lower(call.first()));
    } else {
        const std::string_view name = call.first().text();
        const bool isContract = name == "require" || name == "check" || name == "assertTrue";
        callee = applyTypeArguments(lower(call.first()), call.child("type_arguments"_kind));
        allowConstruction(m_builder, callee);
        lowerArguments(call.child("value_arguments"_kind), arguments, isContract ? &promised : nullptr);
    }
    if (trailing)
        arguments.push_back(
            trailingLambda(trailing.child("lambda_literal"_kind), callee, trailing.child("label"_kind)));
    narrow(promised, true, { node.end(), m_builder[m_builder.scope()].range.end });
    return m_builder.call(callee, arguments);
}

ExprId KotlinLowering::trailingLambda(Node lambda, ExprId callee, Node label)
{
    const ExprId named = m_builder[callee].kind == ExprKind::Apply ? m_builder[callee].operand : callee;
    const Range name = m_builder.facts().rangeOf(named);
    const std::string_view implied = m_builder[named].isUse() ? m_builder.text().substr(name.start, name.size()) : "";
    return lowerLambda(lambda, implied, label);
}

/// `firstHolds` takes what the first argument says of types when it is true.
void KotlinLowering::lowerArguments(Node arguments, ExprList& values, Narrowings* firstHolds)
{
    for (const Node argument : arguments.children()) {
        const Node written = argument.is("value_argument"_kind) ? argument.last() : argument;
        ExprId value = firstHolds != nullptr && values.empty() ? lowerCondition(written, *firstHolds) : lower(written);
        if (argument.has("*"_token))
            value = m_builder.make(ExprKind::Spread, value);
        values.push_back(argument.has("="_token) ? m_builder.key(wordOf(argument.first()), value) : value);
    }
}

ExprId KotlinLowering::lowerLambda(Node node, std::string_view label, Node writtenLabel)
{
    const DeclId id = m_builder.declare(DeclKind::Function, {}, node.range());
    const ExprId lambda = m_builder.declaration(id);
    const ExprId receiver = m_builder.intrinsic("receiver", lambda);
    const auto inside = m_builder.enter(id);
    m_builder.addWildcard(receiver);
    if (writtenLabel) {
        declareLabel(writtenLabel);
        label = writtenLabel.text().substr(0, writtenLabel.text().size() - 1);
    }
    for (const Node parameter : node.child("lambda_parameters"_kind).children()) {
        if (parameter.is("multi_variable_declaration"_kind))
            destructure(parameter, m_builder.declaration(declareParameter({}, parameter.range(), {}, {})));
        else
            declareParameter(parameter.child("identifier"_kind), parameter.range(), lowerType(typeIn(parameter)), {});
    }
    if (!node.has("->"_token)) {
        const Range brace = node.firstNode().range();
        const DeclId it = m_builder.declare(DeclKind::Parameter, "it", brace);
        m_builder[it].nameRange = brace;
        m_builder[it].flags |= itFlag | DeclFlag::Optional;
    }
    m_labelled.push_back({ label, id });
    const ScopeId body = m_builder.scope();
    const ExprId value = lowerStatements(node);
    m_builder.continueIn(body);
    m_builder.addReturn(value);
    m_labelled.pop_back();
    return lambda;
}

ExprId KotlinLowering::lowerInfix(Node node)
{
    const ExprId left = lower(node.first());
    const Node name = node.first().next();
    const ExprId function = m_builder.member(left, wordOf(name));
    return m_builder.call(function, { lower(name.next()) });
}

/// The grammar reads `f<T>(x)` and `f<T> { }` as two comparisons, which Kotlin never does.
bool KotlinLowering::isMisreadCall(Node comparison)
{
    const Node opening = comparison["left"];
    return comparison["operator"].is(">"_token) && opening["operator"].is("<"_token) && isDottedName(opening["right"])
        && leftmost(comparison["right"]).is("parenthesized_expression"_kind, "lambda_literal"_kind);
}

bool KotlinLowering::isMisreadArguments(Node node) const
{
    return !m_misreadCalls.empty() && m_misreadCalls.back().first == node;
}

ExprId KotlinLowering::lowerMisreadCall(Node comparison)
{
    const Node opening = comparison["left"];
    Node callee = opening["left"];
    for (; callee.is("binary_expression"_kind, "infix_expression"_kind, "in_expression"_kind); callee = callee.last()) {
        const ExprId operand = lower(callee.first());
        if (callee.is("infix_expression"_kind))
            m_builder.call(m_builder.member(operand, wordOf(callee.first().next())), { ExprId::None });
    }
    const ExprId function = lower(callee);
    const ExprId generic = m_builder.make(ExprKind::Apply, function, { lowerAsType(opening["right"]) });
    allowConstruction(m_builder, generic);
    const std::size_t pending = m_misreadCalls.size();
    m_misreadCalls.emplace_back(leftmost(comparison["right"]), generic);
    const ExprId value = lower(comparison["right"]);
    m_misreadCalls.resize(pending);
    return value;
}

} // namespace ontoscope::kotlin
