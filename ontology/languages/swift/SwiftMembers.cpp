#include "ontology/languages/swift/SwiftLowering.h"

namespace ontoscope::swift {
namespace {

/// A longer initial value is left out of a signature.
constexpr std::uint32_t longestShownValue = 60;

Node nameOfFunction(Node node)
{
    switch (node.kind()) {
    case "deinit_declaration"_kind:
        return node.child("deinit"_token);
    case "subscript_declaration"_kind:
        return node.child("subscript"_token);
    case "macro_declaration"_kind:
        return node.child("simple_identifier"_kind);
    default:
        return node["name"];
    }
}

DeclKind functionKindOf(Node node, bool isMember)
{
    if (node.is("macro_declaration"_kind))
        return DeclKind::Macro;
    if (node.is("init_declaration"_kind))
        return DeclKind::Constructor;
    return isMember ? DeclKind::Method : DeclKind::Function;
}

/// The nodes of one variable in `var a: T = 1 { didSet … }, b`.
struct VariableParts {
    Node annotation;
    Node value;
    Node accessors;
    Node last;

    explicit VariableParts(Node pattern)
        : last(pattern)
    {
        for (Node node = pattern.nextNode(); node && !node.is(","_token); node = node.nextNode()) {
            if (node.is("type_annotation"_kind))
                annotation = node;
            else if (node.isField("value") && !value)
                value = node;
            else if (node.is(
                         "computed_property"_kind, "willset_didset_block"_kind, "protocol_property_requirements"_kind))
                accessors = node;
            last = node.isComment() ? last : node;
        }
    }
};

} // namespace

void Lowering::function(Node node)
{
    const Decl container = m_builder[m_builder[m_builder.scope()].owner];
    const bool isMember = m_builder[m_builder.scope()].kind == ScopeKind::Type;
    const Node name = nameOfFunction(node);
    const Node computed = node.child("computed_property"_kind);
    const DeclId id
        = declareEntity(functionKindOf(node, isMember), wordOf(name), node, computed ? computed : node["body"]);
    Decl& decl = m_builder[id];
    decl.flags.set(DeclFlag::Async, node.has("async"_token));
    decl.flags.set(DeclFlag::Abstract, container.kind == DeclKind::Interface);
    if (decl.kind != DeclKind::Macro)
        decl.spaces = Space::Callable;
    if (name.is("deinit"_token) || (name.text() == "main" && decl.has(DeclFlag::Static)))
        decl.flags |= DeclFlag::EntryPoint;
    if (isMember && name.text().starts_with("test") && !node.has("parameter"_kind)
        && m_builder.facts().find("XCTest") != NameId::None)
        decl.flags |= DeclFlag::Test;

    const auto inside = m_builder.enter(id);
    const DeclId outerClosure = std::exchange(m_closure, DeclId::None);
    typeParameters(node);
    const bool hasLabels = name.is("simple_identifier"_kind, "init"_token);
    std::uint64_t shape = parameters(node, hasLabels);
    const Node arrow = node.child("->"_token);
    for (const Node part : { after(arrow), node.child("async"_token), node.child("type_constraints"_kind) })
        shape = mixHash(shape, hashText(part.text()));
    m_builder[id].shape = static_cast<std::uint32_t>(mixHash(shape, m_builder[id].has(DeclFlag::Static) ? 1 : 0));
    if (arrow)
        m_builder[id].type = annotatedType(arrow);
    else if (m_builder[id].kind != DeclKind::Constructor)
        m_builder[id].type = m_builder.builtin("Void");
    if (computed)
        accessors(id, computed);
    else
        body(node["body"].child("statements"_kind));
    anyExpression(node["body"].child("ERROR"_kind));
    m_closure = outerClosure;
}

std::uint64_t Lowering::parameters(Node node, bool hasLabels)
{
    std::uint64_t shape = 1;
    for (const Node parameter : node.children()) {
        if (parameter.is("attribute"_kind) && parameter.start() > nameOfFunction(node).start())
            attribute(parameter);
        if (!parameter.is("parameter"_kind))
            continue;
        const Node colon = parameter.child(":"_token);
        const Node name = colon.previous();
        const Node label = parameter.first();
        const ExprId declared = annotatedType(colon);
        const DeclId id = m_builder.declare(
            DeclKind::Parameter, name.text() == "_" && label == name ? Word() : wordOf(name), parameter.range());
        const bool isVariadic = parameter.has("..."_token);
        const std::string_view written
            = m_builder.text().substr(colon.end(), parameter.end() - std::min(colon.end(), parameter.end()));
        m_builder[id].type = isVariadic ? generic("Array", { declared }) : declared;
        m_builder[id].flags.set(DeclFlag::Variadic, isVariadic);
        m_builder[id].flags.set(takesClosure, written.contains("@escaping"));
        const bool isSubscript = node.is("subscript_declaration"_kind);
        m_builder[id].flags.set(unlabelled, label.text() == "_" || (!hasLabels && (!isSubscript || label == name)));
        if (after(parameter).is("="_token)) {
            m_builder[id].flags |= DeclFlag::Optional;
            // A default value sees no parameter.
            const auto outside = m_builder.enter(m_builder[m_builder.scope()].parent);
            m_builder.initialise(id, expression(after(after(parameter))));
        }
        shape = mixHash(mixHash(shape, hashText(label.text())), hashText(written));
    }
    return shape;
}

void Lowering::variables(Node node)
{
    bool isFirst = true;
    for (const Node child : node.children()) {
        if (child.is("pattern"_kind))
            variable(node, child, std::exchange(isFirst, false));
    }
}

void Lowering::variable(Node node, Node target, bool isFirst)
{
    const VariableParts parts(target);
    const bool isConstant = node.child("value_binding_pattern"_kind).text() == "let";
    const Node name = target["bound_identifier"];
    ExprId declared = annotatedType(parts.annotation.firstNode());
    if (!name || name.text() == "_") {
        const ExprId value = expression(parts.value);
        m_builder.expect(value, m_builder.instanceOf(declared));
        m_bindingsVisibleFrom = parts.last.end();
        pattern(target.firstNode(), {}, declared != ExprId::None ? m_builder.instanceOf(declared) : value,
            isConstant ? Binding::Let : Binding::Var);
        return;
    }
    const ScopeKind home = m_builder[m_builder.scope()].kind;
    const bool isComputed = parts.accessors && !parts.accessors.is("willset_didset_block"_kind);
    const DeclKind kind = home == ScopeKind::Type ? (isComputed ? DeclKind::Property : DeclKind::Field)
        : isConstant && home == ScopeKind::File   ? DeclKind::Constant
                                                  : DeclKind::Variable;
    const DeclId id
        = m_builder.declare(kind, wordOf(name), { isFirst ? node.start() : name.start(), parts.last.end() });
    m_builder.describe(id, parts.accessors, node);
    if (parts.value.range().size() > longestShownValue)
        m_builder[id].signature.end = std::max(name.end(), parts.annotation.end());
    applyModifiers(id, node);
    if (isFirst)
        attributes(id, node);
    // In `var x, y: Int` both have the type.
    for (DeclId earlier = isFirst ? id : m_builder[m_builder.scope()].firstDecl; earlier != id;
        earlier = m_builder[earlier].nextInScope) {
        Decl& sibling = m_builder[earlier];
        if (sibling.range.start >= node.start() && isData(sibling.kind) && sibling.type == ExprId::None
            && sibling.value == ExprId::None)
            sibling.type = declared;
    }

    Decl& decl = m_builder[id];
    decl.type = declared;
    decl.shape = decl.has(DeclFlag::Static) ? 1 : 0;
    decl.flags.set(DeclFlag::ReadOnly, isConstant);
    decl.flags.set(DeclFlag::Abstract, node.is("protocol_property_declaration"_kind));
    if (kind == DeclKind::Field) {
        const std::string_view written = parts.annotation.text();
        decl.flags.set(DeclFlag::Optional, !isConstant && (written.ends_with('?') || written.ends_with('!')));
    }
    if (decl.has(DeclFlag::Local))
        decl.visibleFrom = std::max(name.start(), parts.value.end());
    // The value does not see the variable, nor ends what is known of a namesake: `let x = x`.
    m_builder.initialise(id, expression(parts.value));
    accessors(id, parts.accessors);
}

void Lowering::accessors(DeclId id, Node block)
{
    for (const Node node : block.children()) {
        if (node.is("computed_setter"_kind, "willset_clause"_kind))
            accessor(id, node, "newValue");
        else if (node.is("didset_clause"_kind))
            accessor(id, node, "oldValue");
        else if (node.is("computed_getter"_kind, "computed_modify"_kind, "statements"_kind))
            accessor(id, node, nullptr);
        else if (node.is("ERROR"_kind))
            anyExpression(node);
    }
}

void Lowering::accessor(DeclId id, Node node, const char* impliedName)
{
    const DeclId function = m_builder.declare(DeclKind::Function, {}, node.range());
    m_builder[function].flags.set(DeclFlag::Static, m_builder[id].has(DeclFlag::Static));
    const auto inside = m_builder.enter(function);
    if (impliedName == nullptr) {
        m_builder[function].type = m_builder[id].type;
    } else {
        const Node name = node.child("simple_identifier"_kind);
        const DeclId value = m_builder.declare(DeclKind::Parameter, name ? wordOf(name) : Word(impliedName),
            name ? name.range() : Range { node.start(), node.start() });
        m_builder[value].type = m_builder[id].type;
        m_builder[value].value = m_builder[id].value;
    }
    body(node.is("statements"_kind) ? node : node.child("statements"_kind));
}

void Lowering::body(Node list)
{
    // A local may have the name of a parameter.
    const auto block = m_builder.enterBlock(list.parent().range());
    m_builder.addReturn(statements(list));
}

} // namespace ontoscope::swift
