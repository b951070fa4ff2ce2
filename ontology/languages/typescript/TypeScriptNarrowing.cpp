#include "ontology/languages/typescript/TypeScriptLowering.h"

#include <algorithm>

namespace ontoscope::typescript {
namespace {

/// A condition that has more to say is cut, so a long chain of `&&` stays linear.
constexpr std::size_t mostNarrowings = 12;

bool isTypeOf(Node node)
{
    return node.is("unary_expression"_kind) && node["operator"].is("typeof"_token);
}

/// The stub type that a result of `typeof` stands for.
std::string_view typeOfTag(std::string_view tag)
{
    if (tag == "function")
        return "Function";
    if (tag == "object")
        return "Object";
    return tag == "string" || tag == "number" || tag == "boolean" || tag == "symbol" || tag == "bigint"
        ? tag
        : std::string_view();
}

} // namespace

Lowering::Condition Lowering::lowerCondition(Node node)
{
    if (node.is("parenthesized_expression"_kind) && docOf(node).tags().empty())
        return lowerCondition(node.first());
    const Node sign = node.is("binary_expression"_kind, "unary_expression"_kind) ? node["operator"] : Node();
    if (sign.is("!"_token)) {
        Condition inner = lowerCondition(node["argument"]);
        return { m_builder.literal("boolean"), std::move(inner.whenFalse), std::move(inner.whenTrue) };
    }
    if (sign.is("&&"_token, "||"_token))
        return lowerLogical(node, sign.is("&&"_token));
    if (node.is("binary_expression"_kind))
        return lowerComparison(node);

    Condition condition { lowerExpression(node) };
    if (node.is("call_expression"_kind)) {
        narrowByGuard(condition, node);
    } else if (node.is("member_expression"_kind) && !m_isJavaScript) {
        narrow(condition, node["object"], m_facts[condition.value].operand, operation::truthy, { condition.value });
    } else if (node.is("identifier"_kind) && !m_namedConditions.empty()) {
        if (const auto named = m_namedConditions.find(m_builder.declaredAround(node.text()));
            named != m_namedConditions.end())
            return { condition.value, named->second.whenTrue, named->second.whenFalse };
    }
    return condition;
}

Lowering::Condition Lowering::lowerLogical(Node node, bool isAnd)
{
    // Written for `&&`; `||` is the same with true and false swapped.
    const auto passing = isAnd ? &Condition::whenTrue : &Condition::whenFalse;
    const auto stopping = isAnd ? &Condition::whenFalse : &Condition::whenTrue;
    Condition left = lowerCondition(node["left"]);
    const auto branch = m_builder.enterBranch();
    assume(left.*passing);
    const Condition right = lowerCondition(node["right"]);

    Condition result { isAnd ? right.value : unite({ left.value, right.value }) };
    Narrowings& both = result.*passing = std::move(left.*passing);
    both.insert(both.end(), (right.*passing).begin(), (right.*passing).end());
    if (both.size() > mostNarrowings)
        both.erase(both.begin(), both.end() - mostNarrowings);
    for (const Narrowing& one : left.*stopping) {
        const auto other = std::ranges::find(right.*stopping, one.path, &Narrowing::path);
        if (other != (right.*stopping).end())
            (result.*stopping).push_back({ one.path, one.subject, unite({ one.value, other->value }) });
    }
    return result;
}

Lowering::Condition Lowering::lowerComparison(Node node)
{
    const Node sign = node["operator"];
    const Node leftNode = unwrapped(node["left"]);
    const Node rightNode = unwrapped(node["right"]);
    const bool isEquality = sign.is("==="_token, "=="_token, "!=="_token, "!="_token);
    const ExprId left = isEquality ? lowerTested(node["left"]) : lowerExpression(node["left"]);
    const ExprId right = isEquality ? lowerTested(node["right"]) : lowerExpression(node["right"]);
    if (sign.is("??"_token))
        return { unite({ left, right }) };
    if (sign.is("+"_token))
        return { leftNode.is("string"_kind) || rightNode.is("string"_kind, "template_string"_kind)
                ? m_builder.literal("string")
                : m_builder.make(ExprKind::FirstKnown, {}, { left, right }) };
    const bool isTest
        = isEquality || sign.is("instanceof"_token, "in"_token, "<"_token, ">"_token, "<="_token, ">="_token);
    Condition condition { m_builder.literal(isTest ? "boolean" : "number") };

    if (sign.is("instanceof"_token)) {
        narrow(condition, leftNode, left, operation::is, { m_builder.instanceOf(right) });
    } else if (leftNode.is("private_property_identifier"_kind)) {
        m_builder.member(m_builder.make(ExprKind::Self), leftNode);
        narrow(condition, rightNode, right, operation::is, { m_builder.make(ExprKind::Self) });
    } else if (sign.is("in"_token)) {
        narrow(condition, rightNode, right, operation::has, { left });
    } else if (isEquality) {
        const bool isReversed = isTypeOf(rightNode) || leftNode.is("string"_kind, "number"_kind);
        narrowByEquality(
            condition, isReversed ? rightNode : leftNode, isReversed ? right : left, { isReversed ? left : right });
        if (sign.is("!=="_token, "!="_token))
            std::swap(condition.whenTrue, condition.whenFalse);
    }
    return condition;
}

/// For `typeof x`, gives `x`.
ExprId Lowering::lowerTested(Node node)
{
    if (!isTypeOf(unwrapped(node)))
        return lowerExpression(node);
    const ExprId use = lowerExpression(unwrapped(node)["argument"]);
    if (m_facts[use].kind == ExprKind::Name && m_builder.declaredAround(m_facts.nameOf(use).text) == DeclId::None)
        m_probedNames.insert(m_facts[use].name);
    return use;
}

void Lowering::narrowByEquality(Condition& condition, Node tested, ExprId use, const ExprList& values)
{
    if (values.empty())
        return;
    if (isTypeOf(tested)) {
        ExprList types;
        for (const ExprId value : values) {
            const std::string_view quoted = m_facts.nameOf(value).text;
            const std::string_view type = quoted.empty() ? quoted : typeOfTag(quoted.substr(1));
            if (type.empty())
                return;
            types.push_back(m_builder.literal(type));
        }
        narrow(condition, unwrapped(tested["argument"]), use, operation::is, { unite(types) });
    } else if (tested.is("member_expression"_kind) && m_facts[use].kind == ExprKind::Member) {
        ExprList items { use };
        items.insert(items.end(), values.begin(), values.end());
        narrow(condition, unwrapped(tested["object"]), m_facts[use].operand, operation::equals, items);
    }
}

void Lowering::narrowByGuard(Condition& condition, Node call)
{
    const ExprId id = condition.value;
    if (m_facts[id].kind != ExprKind::Call)
        return;
    const Node callee = call["function"];
    const auto given = m_facts[m_facts[id].items()];
    const ExprList arguments(given.begin(), given.end());
    if (arguments.empty() && callee.is("member_expression"_kind))
        narrow(condition, callee["object"], m_facts[m_facts[id].operand].operand, operation::guarded, { id });
    Node argument = call["arguments"].first();
    for (std::size_t index = 0; index < std::min<std::size_t>(arguments.size(), 2); ++index) {
        narrow(condition, argument, arguments[index], operation::guarded, { id });
        argument = argument.next();
    }
}

void Lowering::narrow(Condition& condition, Node subject, ExprId use, std::string_view operation, const ExprList& items)
{
    const ExprId path = pathOf(use);
    const ExprKind kind = m_facts[path].kind;
    if ((kind != ExprKind::Name && kind != ExprKind::Member) || items.back() == ExprId::None
        || m_facts[items.back()].kind == ExprKind::Null)
        return;
    condition.whenTrue.push_back({ subject.text(), path, operate(operation, use, items) });
    condition.whenFalse.push_back({ subject.text(), path, withFlag(operate(operation, use, items), isNegatedFlag) });
}

/// Most calls assert nothing, and narrowing after each would chain every use of a name to all the calls before it.
/// So only callees that are named like assertions are asked for their predicates.
bool Lowering::lowerAssertion(Node call)
{
    const Node callee = call["function"];
    if (!isPath(callee))
        return false;
    const std::string_view name = callee.text();
    const bool takesCondition
        = name == "assert" || name.ends_with(".assert") || name == "assert.ok" || name == "invariant" || name == "ok";
    if (takesCondition) {
        const ExprId function = lowerExpression(callee);
        const Condition condition = lowerCondition(call["arguments"].first());
        ExprList arguments { condition.value };
        for (Node argument = call["arguments"].first().next(); argument; argument = argument.next())
            arguments.push_back(lowerExpression(argument));
        m_builder.call(function, arguments);
        assume(condition.whenTrue);
        return true;
    }
    static constexpr std::string_view stems[] { "ssert", "nsure", "alidate", "equire", "heck", "erify" };
    if (m_isJavaScript || std::ranges::none_of(stems, [name](std::string_view stem) { return name.contains(stem); }))
        return false;
    assume(lowerCondition(call).whenTrue);
    return true;
}

/// The Member behind `a[key]`.
ExprId Lowering::pathOf(ExprId use) const
{
    const bool isComputed = m_facts[use].kind == ExprKind::Intrinsic && m_facts.nameOf(use).text == operation::computed;
    return isComputed ? m_facts[use].operand : use;
}

void Lowering::assume(const Narrowings& narrowings)
{
    for (const Narrowing& narrowing : narrowings)
        m_builder.refine(narrowing.subject, narrowing.value);
}

} // namespace ontoscope::typescript
