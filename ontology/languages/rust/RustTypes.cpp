#include "ontology/languages/rust/RustLowering.h"

namespace ontoscope::rust {

ExprId Lowering::type(Node node)
{
    switch (node.kind()) {
    case NodeKind::None:
    case "never_type"_kind:
    case "_"_token:
        return ExprId::None;
    case "primitive_type"_kind:
        return m_out.builtin(node.text());
    case "type_identifier"_kind:
    case "scoped_type_identifier"_kind:
    case "generic_type"_kind:
        return path(node, Space::Type, Role::Type);
    case "reference_type"_kind:
        useLabel(node.child("lifetime"_kind));
        return borrowed(type(node["type"]));
    case "pointer_type"_kind: {
        const ExprId pointee = type(node["type"]);
        return m_out.make(ExprKind::Apply, m_out.builtin(rawPointerType), { pointee });
    }
    case "array_type"_kind: {
        const ExprId element = type(node["element"]);
        expression(node["length"]);
        return m_out.make(ExprKind::Apply, m_out.builtin(node["length"] ? arrayType : sliceType), { element });
    }
    case "unit_type"_kind:
    case "tuple_type"_kind: {
        ExprList items;
        for (const Node part : node.children())
            items.push_back(type(part));
        return items.size() == 1 && !node.has(","_token) ? items.front() : m_out.make(ExprKind::Tuple, {}, items);
    }
    case "function_type"_kind:
        return functionType(node);
    case "abstract_type"_kind:
    case "dynamic_type"_kind:
    case "bounded_type"_kind:
    case "higher_ranked_trait_bound"_kind: {
        ExprList bounds;
        collectBounds(node, bounds);
        return bounds.size() == 1 ? bounds.front() : m_out.make(ExprKind::Intersection, {}, bounds);
    }
    case "lifetime"_kind:
        useLabel(node);
        return ExprId::None;
    default:
        expression(node);
        return ExprId::None;
    }
}

ExprId Lowering::path(Node node, Spaces spaces, Role role)
{
    switch (node.kind()) {
    case "scoped_identifier"_kind:
    case "scoped_type_identifier"_kind: {
        const Node last = node["name"];
        if (!node["path"])
            return flagged(name(last, spaces, role), pathHead | absoluteHead);
        const ExprId outer = qualifier(node["path"]);
        if (last.is("super"_kind))
            return relativeModule(last, outer);
        // Associated functions are values only when a path names them.
        return member(outer, last, spaces.has(Space::Value) ? spaces | Space::Callable : spaces, role);
    }
    case "generic_type"_kind:
    case "generic_type_with_turbofish"_kind:
        return applied(path(node["type"], spaces, role), node["type_arguments"]);
    case "generic_pattern"_kind:
        return applied(path(node.first(), spaces, role), node["type_arguments"]);
    default:
        if (node.text() == "_")
            return ExprId::None;
        return node.text() == "Self" ? selfType() : name(node, spaces, role);
    }
}

/// What comes before a `::`.
ExprId Lowering::qualifier(Node node)
{
    if (node.is("self"_kind, "super"_kind, "crate"_kind))
        return relativeModule(node, ExprId::None);
    if (!node.is("bracketed_type"_kind)) {
        const ExprId id = path(node, Space::Type, Role::Type);
        return m_out[id].kind == ExprKind::Name ? flagged(id, pathHead) : id;
    }
    const Node inside = node.first();
    if (!inside.is("qualified_type"_kind))
        return type(inside);
    const ExprId subject = type(inside["type"]);
    const ExprId trait = type(inside["alias"]);
    return intrinsic(operation::qualified, subject, { trait });
}

/// Keywords are no uses: renaming a module must not touch them.
ExprId Lowering::relativeModule(Node keyword, ExprId prefix)
{
    const std::string_view outer = m_out.facts().nameOf(prefix).text;
    if (!outer.starts_with("super") || m_out[prefix].kind != ExprKind::Module)
        return m_out.module(Word(keyword.text()));
    const std::string specifier = std::string(outer) + "::super";
    return m_out.module(Word(specifier));
}

ExprId Lowering::selfType()
{
    if (m_self == DeclId::None)
        return ExprId::None;
    if (m_out[m_self].kind != DeclKind::Extension)
        return m_out.selfType();
    // Wrapped, so that what is done to this mention leaves the impl's header alone.
    return m_out.make(ExprKind::TypeOf, m_out.instanceOf(m_out[m_self].owner));
}

ExprId Lowering::applied(ExprId base, Node arguments)
{
    ExprList items;
    for (const Node node : arguments.children()) {
        if (node.is("lifetime"_kind)) {
            useLabel(node);
        } else if (node.is("type_binding"_kind)) {
            const ExprId bound = type(node["type"]);
            items.push_back(marked(m_out.key(word(node["name"]), bound)));
            m_out[items.back()].role = Role::Type;
        } else if (node.nextNode().is("trait_bounds"_kind)) {
            ExprList bounds;
            collectBounds(node.nextNode(), bounds);
            items.push_back(marked(m_out.key(word(node), m_out.make(ExprKind::Intersection, {}, bounds))));
            m_out[items.back()].role = Role::Type;
        } else if (node.is("type_identifier"_kind)) {
            // A constant looks the same here; one that shares its name with a type is not worth telling apart.
            const DeclKind near = m_out[m_out.declaredAround(node.text())].kind;
            const bool isLocal = near == DeclKind::Variable || near == DeclKind::Parameter;
            const bool mayBeConstant = !isLocal && node.text().size() > 1
                && node.text().find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
            items.push_back(path(node, mayBeConstant ? Space::Type | Space::Value : Space::Type, Role::Type));
        } else if (!node.is("trait_bounds"_kind)) {
            items.push_back(type(node));
        }
    }
    return items.empty() || base == ExprId::None ? base : m_out.make(ExprKind::Apply, base, items);
}

ExprId Lowering::functionType(Node node)
{
    type(node["trait"]);
    const DeclId id = m_out.declare(DeclKind::Function, {}, at(node));
    const ExprId result = m_out.declaration(id);
    const auto inside = m_out.enter(id);
    for (const Node lifetime : node.child("for_lifetimes"_kind).children())
        declareLifetime(lifetime);
    parameters(node["parameters"]);
    m_out[id].type = node["return_type"] ? type(node["return_type"]) : m_out.make(ExprKind::Tuple, {}, {});
    return result;
}

void Lowering::collectBounds(Node node, ExprList& bounds)
{
    switch (node.kind()) {
    case "trait_bounds"_kind:
    case "bounded_type"_kind:
    case "abstract_type"_kind:
    case "dynamic_type"_kind:
    case "higher_ranked_trait_bound"_kind:
        for (const Node part : node.children())
            collectBounds(part, bounds);
        break;
    case "type_parameters"_kind:
        typeParameters(node);
        break;
    case "removed_trait_bound"_kind:
    case "use_bounds"_kind:
        for (const Node part : node.children())
            type(part);
        break;
    default:
        if (const ExprId bound = type(node); bound != ExprId::None)
            bounds.push_back(bound);
    }
}

void Lowering::addBounds(DeclId id, Node bounds)
{
    ExprList types;
    collectBounds(bounds, types);
    if (id == DeclId::None)
        return;
    if (m_out[id].kind == DeclKind::Label) {
        m_out[id].bases = m_out.list(types);
        return;
    }
    for (const ExprId bound : types)
        m_out.addBase(id, bound);
}

void Lowering::generics(Node item)
{
    typeParameters(item["type_parameters"]);
    for (const Node predicate : item.child("where_clause"_kind).children())
        wherePredicate(predicate);
}

void Lowering::typeParameters(Node list)
{
    for (const Node node : list.children()) {
        if (node.is("lifetime_parameter"_kind)) {
            declareLifetime(node["name"]);
            addBounds(DeclId::None, node["bounds"]);
        } else if (node.is("type_parameter"_kind)) {
            const DeclId id = declare(DeclKind::TypeParameter, node["name"], node);
            m_out[id].spaces = Space::Type;
            addBounds(id, node["bounds"]);
            m_out[id].type = type(node["default_type"]);
        } else if (node.is("const_parameter"_kind)) {
            declare(DeclKind::TypeParameter, node["name"], node);
            type(node["type"]);
            expression(node["value"]);
        }
    }
}

void Lowering::wherePredicate(Node node)
{
    Node subject = node["left"];
    if (subject.is("higher_ranked_trait_bound"_kind)) {
        typeParameters(subject["type_parameters"]);
        subject = subject["type"];
    }
    const ExprId constrained = type(subject);
    DeclId bounded = subject.is("type_identifier"_kind) ? m_out.declaredAround(subject.text()) : DeclId::None;
    if (m_out[bounded].kind != DeclKind::TypeParameter)
        bounded = DeclId::None;
    if (subject.text() == "Self" && m_out[m_self].kind == DeclKind::Trait && m_out[m_self].inner == m_out.scope())
        bounded = m_self;
    if (bounded == DeclId::None && constrained != ExprId::None) {
        bounded = m_out.declare(DeclKind::Label, {}, at(node));
        m_out[bounded].type = constrained;
    }
    addBounds(bounded, node["bounds"]);
}

void Lowering::declareLifetime(Node node)
{
    const DeclId id = declare(DeclKind::Label, node, node);
    m_out[id].flags |= lifetimeLabel | DeclFlag::Local;
}

void Lowering::useLabel(Node node)
{
    if (node && node.text() != "'static" && node.text() != "'_")
        name(node, Space::Label, Role::Read);
}

} // namespace ontoscope::rust
