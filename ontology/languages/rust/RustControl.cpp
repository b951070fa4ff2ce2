#include "ontology/languages/rust/RustLowering.h"

#include <algorithm>
#include <array>

namespace ontoscope::rust {
namespace {

/// The first few uses of a variable settle its type, or none does.
constexpr std::size_t maximumHints = 6;

/// Whether an initialiser has one of the forms that often leave the type to later code.
bool mayBeOpen(Node value)
{
    switch (value.kind()) {
    case NodeKind::None:
        return true;
    case "identifier"_kind:
        return value.text() == "None";
    case "macro_invocation"_kind:
        return value["macro"].text() == "vec";
    case "try_expression"_kind:
        return mayBeOpen(value.first());
    case "call_expression"_kind: {
        const Node callee = value["function"];
        static constexpr auto open = std::to_array<std::string_view>(
            { "new", "default", "with_capacity", "with_hasher", "collect", "into", "sum" });
        return std::ranges::contains(
            open, callee[callee.is("field_expression"_kind) ? FieldName("field") : "name"].text());
    }
    default:
        return false;
    }
}

} // namespace

ExprId Lowering::block(Node node)
{
    if (!node)
        return ExprId::None;
    const auto inside = m_out.enterBlock(at(node));
    const Override macro(m_macro, {});
    const Node label = node.first().is("label"_kind) ? node.first() : Node();
    if (!label)
        return statements(node);
    declareLabel(label);
    const ExprId value = statements(node);
    ExprList values = std::move(m_loops.back().values);
    m_loops.pop_back();
    values.push_back(value);
    return branches(std::move(values));
}

void Lowering::let(Node node)
{
    const ExprId declared = type(node["type"]);
    const ExprId value = expression(node["value"]);
    block(node["alternative"]);
    const Binder binder { .visibleFrom = at(node).end, .isRefutable = static_cast<bool>(node["alternative"]) };
    const Node target = node["pattern"];
    const bool hasHoles = node["type"].text().contains("_>") || node["type"].text().contains("_,");
    ExprId subject = value;
    if (declared != ExprId::None) {
        const ExprId annotated = m_out.instanceOf(declared);
        m_out.expect(value, annotated);
        hint(value, annotated);
        subject = hasHoles ? branches({ annotated, value }) : annotated;
    }
    if (!target.is("identifier"_kind) || namesConstant(target, binder)) {
        pattern(target, subject, binder);
        return;
    }
    const DeclId id = bind(target, subject, binder);
    Decl& decl = m_out[id];
    decl.range = at(node);
    decl.signature = { decl.range.start, at(node["type"] ? node["type"] : target).end };
    decl.flags.set(DeclFlag::ReadOnly, !node.has("mutable_specifier"_kind));
    if (declared != ExprId::None && !hasHoles) {
        decl.type = declared;
    } else if (mayBeOpen(node["value"])) {
        m_hints.emplace(id, ExprList());
        m_hinted.push_back(id);
    }
}

ExprId Lowering::conditional(Node node)
{
    ExprList values;
    {
        const Node body = node["consequence"];
        const auto inside = m_out.enterBlock({ at(node).start, at(body ? body : node).end });
        expression(node["condition"]);
        values.push_back(block(body));
    }
    values.push_back(expression(node["alternative"]));
    return node["alternative"] ? branches(std::move(values)) : ExprId::None;
}

ExprId Lowering::match(Node node)
{
    const ExprId subject = expression(node["value"]);
    ExprList values;
    for (const Node arm : node["body"].children()) {
        if (!arm.is("match_arm"_kind)) {
            expression(arm);
            continue;
        }
        const auto inside = m_out.enterBlock(at(arm));
        const Node head = arm["pattern"].firstNode();
        pattern(head, subject, { .visibleFrom = at(head).end, .isRefutable = true });
        expression(arm["pattern"]["condition"]);
        values.push_back(expression(arm["value"]));
    }
    return branches(std::move(values));
}

ExprId Lowering::loop(Node node)
{
    const ExprId sequence = expression(node["value"]);
    const auto inside = m_out.enterBlock(at(node));
    declareLabel(node.child("label"_kind));
    pattern(node["pattern"], intrinsic(operation::item, sequence), { .visibleFrom = at(node["value"]).end });
    expression(node["condition"]);
    block(node["body"]);
    ExprList values = std::move(m_loops.back().values);
    m_loops.pop_back();
    return branches(std::move(values));
}

void Lowering::declareLabel(Node label)
{
    if (label)
        declare(DeclKind::Label, label, label);
    m_loops.push_back({ word(label).text, {} });
}

void Lowering::jump(Node node)
{
    const Node label = node.child("label"_kind);
    useLabel(label);
    const ExprId value = expression(label ? label.next() : node.first());
    const auto target = std::find_if(
        m_loops.rbegin(), m_loops.rend(), [&](const Loop& loop) { return !label || loop.label == label.text(); });
    if (target != m_loops.rend() && value != ExprId::None)
        target->values.push_back(value);
}

void Lowering::returned(ExprId value)
{
    m_out.addReturn(value);
    if (hintsOf(value) != nullptr)
        hint(value, m_out.instanceOf(m_out[m_out[m_out.enclosing(ScopeKind::Function)].owner].type));
}

ExprId Lowering::branches(ExprList values)
{
    std::erase(values, ExprId::None);
    return values.size() == 1 ? values.front() : intrinsic(operation::branches, {}, values);
}

DeclId Lowering::variableNamedBy(ExprId use) const
{
    const FileFacts& facts = m_out.facts();
    DeclId variable = DeclId::None;
    for (ScopeId scope = m_out.scope();
        facts[use].kind == ExprKind::Name && scope != ScopeId::None && variable == DeclId::None;
        scope = facts[scope].parent) {
        for (const DeclId namesake : facts.declaredIn(scope, facts[use].name))
            variable = namesake;
    }
    return variable;
}

/// Null unless the expression names, or borrows, a variable that takes hints and has room for one.
ExprList* Lowering::hintsOf(ExprId use)
{
    if (m_out[use].kind == ExprKind::Pointer)
        use = m_out[use].operand;
    const auto found = m_hints.empty() ? m_hints.end() : m_hints.find(variableNamedBy(use));
    return found != m_hints.end() && found->second.size() < maximumHints ? &found->second : nullptr;
}

void Lowering::hint(ExprId use, ExprId like)
{
    if (ExprList* hints = like != ExprId::None ? hintsOf(use) : nullptr)
        hints->push_back(like);
}

void Lowering::hintByContext(ExprId use)
{
    if (ExprList* hints = hintsOf(use))
        hints->push_back(m_out.make(ExprKind::Expected, use));
}

void Lowering::hintByCall(ExprId callee, const ExprList& arguments)
{
    static constexpr auto storing = std::to_array<Name>({ "push", "push_back", "push_front", "insert", "extend",
        "extend_from_slice", "append", "resize", "or_insert", "get_or_insert", "replace", "set" });
    if (m_out[callee].kind != ExprKind::Member || arguments.empty())
        return;
    const Name method = m_out.facts().nameOf(callee);
    ExprId receiver = m_out[callee].operand;
    ExprList stored = arguments;
    if (method == "or_insert" && m_out[receiver].kind == ExprKind::Call) {
        stored.insert(stored.begin(), ExprId::None);
        receiver = m_out[m_out[receiver].operand].operand;
    }
    ExprList* hints = std::ranges::contains(storing, method) ? hintsOf(receiver) : nullptr;
    if (hints == nullptr)
        return;
    if (method.text.starts_with("extend") || method == "append")
        stored = { intrinsic(operation::item, arguments.front()) };
    // In a list of their own, the arguments keep the call as their parent.
    const ExprId id = m_out.intrinsic(operation::stored.text, {});
    m_out[id].detail = std::to_underlying(m_out.list(stored));
    hints->push_back(id);
}

/// A closure in a variable has the parameter types of its first call.
void Lowering::hintParameters(ExprId callee, const ExprList& arguments)
{
    const Expr& closure = m_out[m_out[variableNamedBy(callee)].value];
    if (closure.kind != ExprKind::Declaration)
        return;
    auto argument = arguments.begin();
    for (const DeclId id : m_out.facts().declaredIn(m_out[closure.declaration()].inner)) {
        if (m_out[id].kind != DeclKind::Parameter || argument == arguments.end())
            continue;
        if (m_out[id].value == ExprId::None)
            m_out[id].value = *argument;
        ++argument;
    }
}

void Lowering::applyHints()
{
    for (const DeclId id : m_hinted) {
        const ExprList& hints = m_hints[id];
        if (hints.empty())
            continue;
        const ExprId inferred = m_out.intrinsic(operation::infer.text, m_out[id].value);
        m_out[inferred].detail = std::to_underlying(m_out.list(hints));
        m_out[id].value = inferred;
    }
}

} // namespace ontoscope::rust
