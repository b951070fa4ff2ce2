#include "ontology/languages/java/JavaFacts.h"
#include "ontology/languages/java/JavaLowering.h"

namespace ontoscope::java {
namespace {

constexpr std::uint32_t longestShownInitialiser = 60;

/// Whether control never leaves by the end of the statement.
bool jumps(Node statement)
{
    if (statement.is("block"_kind))
        return jumps(statement.last());
    if (statement.is("if_statement"_kind))
        return jumps(statement["consequence"]) && jumps(statement["alternative"]);
    return statement.is("return_statement"_kind, "throw_statement"_kind, "break_statement"_kind,
        "continue_statement"_kind, "yield_statement"_kind);
}

} // namespace

bool bindsWhen(Node condition, bool outcome)
{
    switch (condition.kind()) {
    case "parenthesized_expression"_kind:
        return bindsWhen(condition.first(), outcome);
    case "unary_expression"_kind:
        return bindsWhen(condition["operand"], !outcome);
    case "instanceof_expression"_kind:
        return outcome && (condition["name"] || condition["pattern"]);
    case "binary_expression"_kind:
        return condition["operator"].is(outcome ? "&&"_token : "||"_token)
            && (bindsWhen(condition["right"], outcome) || bindsWhen(condition["left"], outcome));
    default:
        return false;
    }
}

Word bindingName(Node name)
{
    return name.text() == "_" ? Word() : Word(name);
}

std::uint32_t signatureEnd(Node declarator)
{
    const Node value = declarator["value"];
    const bool isLong = value.range().size() > longestShownInitialiser || value.text().contains('\n');
    return isLong ? value.previous().end() : declarator.end();
}

void JavaLowering::lowerChildren(Node node)
{
    for (const Node child : node.children())
        lower(child);
}

bool JavaLowering::lowerStatement(Node node)
{
    switch (node.kind()) {
    case "block"_kind:
    case "constructor_body"_kind: {
        const auto inside = m_builder.enterBlock(node.range());
        lowerChildren(node);
        return true;
    }
    case "local_variable_declaration"_kind:
        lowerLocals(node);
        return true;
    case "if_statement"_kind:
        lowerIf(node);
        return true;
    case "while_statement"_kind:
    case "do_statement"_kind:
    case "for_statement"_kind:
        lowerLoop(node);
        return true;
    case "enhanced_for_statement"_kind:
        lowerForEach(node);
        return true;
    case "try_with_resources_statement"_kind: {
        const Node body = node["body"];
        {
            const auto inside = m_builder.enterBlock({ node.start(), body.end() });
            for (const Node resource : node["resources"].children())
                lowerResource(resource);
            lower(body);
        }
        for (Node clause = body.next(); clause; clause = clause.next())
            lower(clause);
        return true;
    }
    case "catch_clause"_kind:
        lowerCatch(node);
        return true;
    case "labeled_statement"_kind: {
        const auto inside = m_builder.enterBlock(node.range());
        m_builder.declare(DeclKind::Label, node.first(), node.first().range());
        lower(node.first().next());
        return true;
    }
    case "break_statement"_kind:
    case "continue_statement"_kind:
        m_builder.name(node.first(), Space::Label);
        return true;
    case "return_statement"_kind:
        lowerReturn(node);
        return true;
    case "yield_statement"_kind:
        if (const ExprId value = lower(node.first()); m_yields != nullptr)
            m_yields->push_back(value);
        return true;
    case "explicit_constructor_invocation"_kind:
        lowerConstructorCall(node);
        return true;
    case "ERROR"_kind:
        lowerError(node);
        return true;
    default:
        return false;
    }
}

void JavaLowering::lowerReturn(Node node)
{
    Decl& function = m_builder[m_builder[m_builder.enclosing(ScopeKind::Function)].owner];
    if (function.expression != ExprId::None) {
        function.flags.set(voidLambdaFlag, !node.first());
        function.flags.set(valueLambdaFlag, static_cast<bool>(node.first()));
    }
    m_builder.addReturn(lower(node.first()));
}

DeclId JavaLowering::declareLocal(Node name, Node node, ExprId type)
{
    const DeclId id = m_builder.declare(DeclKind::Variable, bindingName(name), node.range());
    m_builder[id].spaces = Space::Value;
    m_builder[id].type = type;
    return id;
}

void JavaLowering::lowerLocals(Node node)
{
    if (m_builder.scope() == ScopeId::File || enclosingType() != DeclId::None) {
        lowerFields(node);
        return;
    }
    const Modifiers modifiers = lowerModifiers(node);
    // `val` is Lombok's final `var`.
    const ExprId type = m_importsLombok && node["type"].text() == "val" ? ExprId::None : lowerType(node["type"]);
    for (const Node declarator : node.all("declarator")) {
        const DeclId id = declareLocal(declarator["name"], node, withDimensions(type, declarator["dimensions"]));
        m_builder[id].flags.set(DeclFlag::ReadOnly, modifiers.flags.has(DeclFlag::ReadOnly));
        m_builder[id].signature.end = signatureEnd(declarator);
        m_builder.initialise(id, lower(declarator["value"]));
    }
}

void JavaLowering::lowerIf(Node node)
{
    const Node condition = node["condition"];
    const Node consequence = node["consequence"];
    const Node alternative = node["alternative"];
    // The variables of a pattern outlive the statement if the branch on which it failed leaves.
    const bool bindsOnFailure = bindsWhen(condition, false);
    const bool bindsOnSuccess = bindsWhen(condition, true);
    const ScopeId outer = m_builder.scope();
    const bool outlives = (bindsOnFailure && jumps(consequence)) || (bindsOnSuccess && jumps(alternative));
    const Range reach { node.start(), bindsOnFailure ? node.end() : consequence.end() };
    const ScopeId bound
        = (bindsOnFailure || bindsOnSuccess) && !outlives ? m_builder.addScope(ScopeKind::Block, reach) : outer;
    {
        const auto inside = m_builder.enter(bound);
        lowerCondition(condition);
    }
    for (const Node branch : { consequence, alternative }) {
        const auto inside = m_builder.enter((branch == consequence ? bindsOnSuccess : bindsOnFailure) ? bound : outer);
        lower(branch);
    }
}

void JavaLowering::lowerLoop(Node node)
{
    const Node condition = node["condition"];
    const bool binds = node.is("for_statement"_kind) || bindsWhen(condition, true);
    const auto inside = m_builder.enter(binds ? m_builder.addScope(ScopeKind::Block, node.range()) : m_builder.scope());
    for (const Node part : node.children()) {
        if (part == condition)
            lowerCondition(part);
        else
            lower(part);
    }
}

void JavaLowering::lowerForEach(Node node)
{
    lowerModifiers(node);
    const ExprId type = withDimensions(lowerType(node["type"]), node["dimensions"]);
    const ExprId source = lower(node["value"]);
    const auto inside = m_builder.enterBlock(node.range());
    const DeclId id = declareLocal(node["name"], node["name"], type);
    m_builder[id].range.start = m_builder[id].signature.start = node["type"].start();
    if (type == ExprId::None)
        m_builder[id].value = m_builder.intrinsic("element", source);
    lower(node["body"]);
}

void JavaLowering::lowerCatch(Node node)
{
    const Node parameter = node.child("catch_formal_parameter"_kind);
    lowerModifiers(parameter);
    ExprList types;
    for (const Node type : parameter.child("catch_type"_kind).children())
        types.push_back(lowerType(type));
    const auto inside = m_builder.enterBlock(node.range());
    const DeclId id = declareLocal(parameter["name"], parameter, types.size() == 1 ? types.front() : ExprId::None);
    if (types.size() > 1)
        m_builder[id].value
            = m_builder.intrinsic("common", {}, { m_builder.instanceOf(m_builder.make(ExprKind::Union, {}, types)) });
    lower(node["body"]);
}

void JavaLowering::lowerResource(Node node)
{
    if (!node["name"]) {
        lowerChildren(node);
        return;
    }
    lowerModifiers(node);
    const DeclId id = declareLocal(node["name"], node, lowerType(node["type"]));
    m_builder[id].signature.end = signatureEnd(node);
    m_builder.initialise(id, lower(node["value"]));
}

ExprId JavaLowering::lowerSwitch(Node node)
{
    const ExprId subject = lower(node["condition"]);
    const bool isStatement
        = node.parent().is("block"_kind, "constructor_body"_kind, "switch_block_statement_group"_kind);
    ExprList values;
    ExprList* const outer = std::exchange(m_yields, isStatement ? m_yields : &values);
    const auto inside = m_builder.enterBlock(node["body"].range());
    for (const Node arm : node["body"].children()) {
        // The locals of a `case …:` group stay in scope for the groups below it.
        const bool isRule = arm.is("switch_rule"_kind);
        const bool hasScope = isRule || arm.first().has("pattern"_kind);
        const auto inArm
            = m_builder.enter(hasScope ? m_builder.addScope(ScopeKind::Block, arm.range()) : m_builder.scope());
        for (const Node part : arm.children()) {
            if (part.is("switch_label"_kind))
                lowerSwitchLabel(part, subject);
            else if (isRule && part.is("expression_statement"_kind))
                values.push_back(lower(part.first()));
            else
                lower(part);
        }
    }
    m_yields = outer;
    return isStatement || values.empty() ? ExprId::None : m_builder.intrinsic("common", {}, values);
}

void JavaLowering::lowerSwitchLabel(Node label, ExprId subject)
{
    for (const Node part : label.children()) {
        if (part.is("pattern"_kind)) {
            lowerPattern(part.first(), subject);
        } else if (part.is("guard"_kind)) {
            lowerCondition(part.first());
        } else if (part.is("identifier"_kind) && part.text() != "default" && !part.isMissing()) {
            const ExprId use = m_builder.name(part);
            m_builder[use].flags |= caseLabelFlag;
            m_builder[use].operand = subject;
        } else if (!part.is("identifier"_kind)) {
            lower(part);
        }
    }
}

/// Binds the variables of its patterns in the current scope.
ExprId JavaLowering::lowerCondition(Node node)
{
    if (node.is("instanceof_expression"_kind)) {
        const ExprId subject = lower(node["left"]);
        const ExprId type = lowerType(node["right"]);
        if (const Node name = node["name"])
            m_builder[declareLocal(name, name, type)].signature.start = node["right"].start();
        lowerPattern(node["pattern"], subject);
    } else if (node.is("parenthesized_expression"_kind) || node["operator"].is("!"_token, "&&"_token, "||"_token)) {
        for (const Node operand : node.children())
            lowerCondition(operand);
    } else {
        return lower(node);
    }
    return m_builder.literal("builtin.boolean");
}

void JavaLowering::lowerPattern(Node node, ExprId subject)
{
    if (node.is("record_pattern"_kind)) {
        const ExprId record = m_builder.instanceOf(lowerType(node.first()));
        const ExprId components = m_builder.intrinsic("components", record, { subject });
        std::uint32_t index = 0;
        for (const Node component : node.child("record_pattern_body"_kind).children())
            lowerPattern(component, m_builder.tupleItem(components, index++));
    } else if (const Node name = node.first().next()) {
        const DeclId id = declareLocal(name, node, lowerType(node.first()));
        m_builder[id].value = subject;
    }
}

} // namespace ontoscope::java
