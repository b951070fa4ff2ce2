#include "ontology/languages/swift/SwiftLowering.h"

#include <algorithm>

namespace ontoscope::swift {
namespace {

/// The standard precedence groups, loosest first.
enum Level : std::uint8_t {
    Assignment,
    Ternary,
    Custom,
    Disjunction,
    Conjunction,
    Comparison,
    NilCoalescing,
    Casting,
    RangeFormation,
    Addition,
    Multiplication,
    Shift,
};

Level levelOf(Node token)
{
    const std::string_view text = token.text();
    if (token.is("as_operator"_kind, "is"_token))
        return Casting;
    switch (hashText(text)) {
    case hashText("?"):
        return Ternary;
    case hashText("||"):
        return Disjunction;
    case hashText("&&"):
        return Conjunction;
    case hashText("=="):
    case hashText("!="):
    case hashText("==="):
    case hashText("!=="):
    case hashText("<"):
    case hashText("<="):
    case hashText(">"):
    case hashText(">="):
    case hashText("~="):
        return Comparison;
    case hashText("??"):
        return NilCoalescing;
    case hashText("..."):
    case hashText("..<"):
        return RangeFormation;
    case hashText("+"):
    case hashText("-"):
    case hashText("&+"):
    case hashText("&-"):
    case hashText("|"):
    case hashText("^"):
        return Addition;
    case hashText("*"):
    case hashText("/"):
    case hashText("%"):
    case hashText("&*"):
    case hashText("&"):
        return Multiplication;
    case hashText("<<"):
    case hashText(">>"):
        return Shift;
    default:
        return text.ends_with('=') ? Assignment : Custom;
    }
}

bool isCompound(Node node)
{
    return node.is("call_expression"_kind, "navigation_expression"_kind, "postfix_expression"_kind,
        "prefix_expression"_kind, "try_expression"_kind, "await_expression"_kind, "as_expression"_kind,
        "check_expression"_kind, "ternary_expression"_kind, "assignment"_kind, "directly_assignable_expression"_kind,
        "additive_expression"_kind, "multiplicative_expression"_kind, "range_expression"_kind, "infix_expression"_kind,
        "nil_coalescing_expression"_kind, "equality_expression"_kind, "comparison_expression"_kind,
        "conjunction_expression"_kind, "disjunction_expression"_kind, "bitwise_operation"_kind,
        "open_start_range_expression"_kind, "open_end_range_expression"_kind);
}

template<typename Pieces>
Node take(Pieces& pieces)
{
    if (pieces.empty())
        return {};
    const Node node = pieces.front().node;
    pieces = pieces.subspan(1);
    return node;
}

} // namespace

ExprId Lowering::expression(Node node)
{
    if (!isCompound(node) && !node.is("key_path_expression"_kind))
        return primaryExpression(node);
    std::vector<Piece> flat;
    flatten(node, flat);
    Pieces pieces = flat;
    ExprId value = infix(pieces, Assignment);
    while (!pieces.empty()) { // Only in broken code.
        anyExpression(take(pieces));
        value = infix(pieces, Assignment);
    }
    return value;
}

void Lowering::flatten(Node node, std::vector<Piece>& pieces)
{
    using enum Piece::Kind;
    if (!isCompound(node)) {
        pieces.push_back({ Operand, node });
        return;
    }
    const bool isPrefix = node.is(
        "prefix_expression"_kind, "try_expression"_kind, "await_expression"_kind, "open_start_range_expression"_kind);
    const bool isSuffix = node.is("postfix_expression"_kind, "open_end_range_expression"_kind);
    bool needsOperand = true;
    for (Node child = node.firstNode(); child; child = after(child)) {
        if (isPrefix && child == node.firstNode()) {
            pieces.push_back({ Prefix, child });
        } else if (needsOperand) {
            flatten(child, pieces);
            needsOperand = false;
        } else if (isSuffix || child.is("call_suffix"_kind, "navigation_suffix"_kind, "ERROR"_kind)
            || (child.is("?"_token) && !after(child).isField("if_true"))) {
            pieces.push_back({ Suffix, child });
        } else {
            pieces.push_back({ Infix, child });
            if (child.is("as_operator"_kind, "is"_token))
                return;
            // What stands between `?` and `:` is whole, and is lowered with the operator.
            while (node.is("ternary_expression"_kind) && child && !child.is(":"_token))
                child = after(child);
            needsOperand = true;
        }
    }
}

ExprId Lowering::infix(Pieces& pieces, int lowest)
{
    ExprId left = prefixed(pieces);
    while (!pieces.empty() && pieces.front().kind == Piece::Kind::Infix) {
        const Level level = levelOf(pieces.front().node);
        if (level < lowest)
            break;
        const Node token = take(pieces);
        left = applyInfix(token, left, pieces, level);
    }
    return left;
}

ExprId Lowering::applyInfix(Node token, ExprId left, Pieces& pieces, int level)
{
    if (level == Casting) {
        ExprId written = annotatedType(token);
        while (!pieces.empty() && pieces.front().node.is("navigation_suffix"_kind))
            written = navigation(written, take(pieces));
        const ExprId cast = m_builder.instanceOf(written);
        if (token.text() == "as")
            m_builder.expect(left, cast);
        if (token.is("is"_token))
            return m_builder.literal("Bool");
        return suffixes(token.text() == "as?" ? optionalOf(cast) : cast, pieces);
    }
    const ExprId middle = level == Ternary ? expression(after(token)) : ExprId::None;
    const ExprId right = infix(pieces, level <= Ternary ? level : level + 1);
    // An implicit member takes its type from the other operand.
    const auto share = [this](ExprId one, ExprId other) {
        if (m_builder[one].kind == ExprKind::Expected && m_builder[other].kind != ExprKind::Expected)
            m_builder.expect(one, other);
    };
    switch (level) {
    case Assignment:
        m_builder.setRole(left, Role::Write);
        m_builder.expect(right, left);
        return m_builder.literal("Void");
    case Ternary:
        if (m_builder[middle].kind != ExprKind::Null && m_builder[right].kind != ExprKind::Null) {
            share(middle, right);
            share(right, middle);
        }
        return m_builder.make(ExprKind::Union, {}, { middle, right });
    case NilCoalescing: {
        const ExprId present = m_builder.make(ExprKind::Deref, left);
        m_builder.expect(right, present);
        return m_builder.make(ExprKind::FirstKnown, {}, { present, right });
    }
    case Comparison:
        share(left, right);
        share(right, left);
        return m_builder.literal("Bool");
    case Conjunction:
    case Disjunction:
        return m_builder.literal("Bool");
    case RangeFormation:
        share(right, left);
        return m_builder.instanceOf(
            generic(token.text() == "..." ? "ClosedRange" : "Range", { m_builder.make(ExprKind::TypeOf, left) }));
    default:
        share(left, right);
        share(right, left);
        return m_builder.intrinsic(token.text(), {}, { left, right });
    }
}

ExprId Lowering::prefixed(Pieces& pieces)
{
    if (pieces.empty() || pieces.front().kind != Piece::Kind::Prefix)
        return postfixed(pieces);
    const Node token = take(pieces);
    if (token.is("."_token)) {
        // The whole chain has the expected type, and its first name is a member of that.
        const ExprId expected = m_builder.make(ExprKind::Expected);
        const ExprId base = m_builder.make(ExprKind::TypeOf, m_builder.make(ExprKind::Deref, expected));
        const Node name = take(pieces);
        const ExprId first = name.text() == "self" ? ExprId::None : m_builder.member(base, wordOf(name));
        m_builder[expected].name = m_builder[first].name; // For the choice of an overload.
        suffixes(first, pieces);
        return expected;
    }
    const ExprId operand = prefixed(pieces);
    if (token.is("bang"_kind))
        return m_builder.literal("Bool");
    if (token.is("&"_token))
        m_builder.setRole(operand, Role::Write);
    if (token.is("..."_token, "..<"_token))
        return m_builder.literal("Range");
    return token.text() == "try?" ? optionalOf(operand) : operand;
}

ExprId Lowering::postfixed(Pieces& pieces)
{
    if (pieces.empty() || pieces.front().kind != Piece::Kind::Operand)
        return {};
    if (pieces.front().node.is("key_path_expression"_kind))
        return keyPath(pieces);
    const Node operand = take(pieces);
    const Node next = pieces.empty() ? Node() : pieces.front().node;
    if (operand.text() == "type" && next.first().first()["name"].text() == "of")
        return suffixes(m_builder.make(ExprKind::TypeOf, expression(take(pieces).first().first()["value"])), pieces);
    const ExprId value = next.text().starts_with('(') ? literalAsType(operand) : primaryExpression(operand);
    const bool mayBeGeneric = next.is("<"_token) && next.start() == operand.end();
    return suffixes(mayBeGeneric ? specialised(value, pieces) : value, pieces);
}

/// The grammar reads `Box<T>.make()` as two comparisons, the last with an implicit member.
ExprId Lowering::specialised(ExprId name, Pieces& pieces)
{
    const auto close = std::ranges::find(pieces.subspan(1), Piece::Kind::Infix, &Piece::kind);
    if (pieces.end() - close < 3 || !close->node.is(">"_token) || !close[1].node.is("."_token)
        || close[1].node.start() != close->node.end())
        return name;
    Pieces argument(pieces.begin() + 1, close);
    const ExprId applied = m_builder.make(ExprKind::Apply, name, { postfixed(argument) });
    pieces = Pieces(close + 3, pieces.end());
    return close[2].node.text() == "self" ? applied : m_builder.member(applied, wordOf(close[2].node));
}

ExprId Lowering::suffixes(ExprId value, Pieces& pieces)
{
    bool isChained = false;
    while (!pieces.empty() && pieces.front().kind == Piece::Kind::Suffix) {
        const Node suffix = take(pieces);
        if (suffix.is("navigation_suffix"_kind)) {
            value = navigation(value, suffix);
        } else if (suffix.is("call_suffix"_kind)) {
            // The grammar may read `f(x) { }` as two calls.
            const bool continues = !pieces.empty() && pieces.front().node.is("call_suffix"_kind)
                && pieces.front().node.first().is("lambda_literal"_kind) && !suffix.has("lambda_literal"_kind);
            value = call(value, suffix, continues ? take(pieces) : Node());
        } else if (suffix.is("?"_token, "bang"_kind)) {
            isChained = isChained || suffix.is("?"_token);
            const bool isCalled = !pieces.empty() && pieces.front().node.text().starts_with('(');
            value = isCalled ? value : m_builder.make(ExprKind::Deref, value);
        } else if (suffix.is("..."_token)) {
            value = m_builder.instanceOf(generic("Range", { m_builder.make(ExprKind::TypeOf, value) }));
        } else {
            anyExpression(suffix);
        }
    }
    return isChained ? optionalOf(value) : value;
}

/// A function from its root: `\.a.b` is `{ $0.a.b }`.
ExprId Lowering::keyPath(Pieces& pieces)
{
    const Node start = take(pieces);
    const auto end = std::ranges::find_if(pieces, [](const Piece& piece) { return piece.kind != Piece::Kind::Suffix; });
    const Range range { start.start(), end == pieces.begin() ? start.end() : end[-1].node.end() };
    const DeclId id = m_builder.declare(DeclKind::Function, {}, range);
    const ExprId function = m_builder.declaration(id);
    const auto inside = m_builder.enter(id);
    const ExprId rootType = start.first().is("simple_identifier"_kind) ? ExprId::None : type(start.first());
    const DeclId root = m_builder.declare(DeclKind::Parameter, {}, { range.start, range.start });
    m_builder[root].type = rootType;
    ExprId value = m_builder.declaration(root);
    for (const Node name : start.children()) {
        if (name.is("simple_identifier"_kind))
            value = m_builder.member(value, wordOf(name));
    }
    m_builder.addReturn(suffixes(value, pieces));
    return function;
}

} // namespace ontoscope::swift
