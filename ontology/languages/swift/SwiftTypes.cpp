#include "ontology/languages/swift/SwiftLowering.h"

#include <algorithm>

namespace ontoscope::swift {

ExprId Lowering::type(Node node)
{
    switch (node.kind()) {
    case NodeKind::None:
    case "suppressed_constraint"_kind:
        return {};
    case "user_type"_kind:
        return userType(node);
    case "type_identifier"_kind:
        return typeName(node);
    case "optional_type"_kind:
        return optionalOf(type(node.first()));
    case "array_type"_kind:
        return generic("Array", { annotatedType(node.firstNode()) });
    case "dictionary_type"_kind: {
        const ExprId key = annotatedType(node.firstNode());
        return generic("Dictionary", { key, annotatedType(node.child(":"_token)) });
    }
    case "tuple_type"_kind:
        return tupleType(node);
    case "function_type"_kind:
        return functionType(node);
    case "opaque_type"_kind:
    case "existential_type"_kind:
    case "type_parameter_pack"_kind:
    case "type_pack_expansion"_kind:
        return type(node.first());
    case "metatype"_kind:
        return m_builder.make(ExprKind::TypeOf, type(node.first()));
    case "protocol_composition_type"_kind: {
        ExprList parts;
        for (const Node part : node.children())
            parts.push_back(type(part));
        return m_builder.make(ExprKind::Intersection, {}, parts);
    }
    default:
        return anyExpression(node);
    }
}

/// The type after a colon, an arrow or an opening bracket.
ExprId Lowering::annotatedType(Node colon)
{
    Node node = colon.next();
    while (node.is("type_modifiers"_kind, "parameter_modifiers"_kind))
        node = node.next();
    return type(node);
}

ExprId Lowering::typeName(Node identifier)
{
    if (identifier.text() == "_")
        return {};
    return identifier.text() == "Self" ? selfType() : m_builder.typeName(wordOf(identifier));
}

ExprId Lowering::userType(Node node)
{
    ExprId result {};
    for (const Node part : node.children()) {
        if (part.is("type_arguments"_kind)) {
            ExprList arguments;
            for (const Node argument : part.children()) {
                if (!argument.is("type_modifiers"_kind))
                    arguments.push_back(type(argument));
            }
            const bool isOptional
                = part.previous() == node.first() && node.first().text() == "Optional" && !arguments.empty();
            result = isOptional ? optionalOf(arguments.front()) : m_builder.make(ExprKind::Apply, result, arguments);
        } else if (part == node.first()) {
            result = typeName(part);
        } else if (part.text() == "Type" || part.text() == "Protocol") {
            result = m_builder.make(ExprKind::TypeOf, result);
        } else if (part.text() != "self") {
            result = m_builder.typeMember(result, wordOf(part));
        }
    }
    return result;
}

ExprId Lowering::functionType(Node node)
{
    const DeclId id = m_builder.declare(DeclKind::Function, {}, node.range());
    {
        const auto inside = m_builder.enter(id);
        for (const Node item : node["params"].children()) {
            if (!item.is("tuple_type_item"_kind))
                continue;
            const ExprId declared = type(item.last());
            const DeclId parameter = m_builder.declare(DeclKind::Parameter, {}, item.range());
            m_builder[parameter].type = declared;
            m_builder[parameter].flags |= unlabelled;
        }
        m_builder[id].type = annotatedType(node.child("->"_token));
    }
    return m_builder.declaration(id);
}

ExprId Lowering::tupleType(Node node)
{
    std::vector<Node> labels;
    ExprList items;
    for (const Node item : node.children()) {
        labels.push_back(item.child(":"_token).previous());
        items.push_back(type(item.last()));
    }
    return tupleOf(node.range(), labels, items, true);
}

/// A plain tuple, unless an item has a label: then a struct with a field for each.
ExprId Lowering::tupleOf(Range range, const std::vector<Node>& labels, const ExprList& items, bool areTypes)
{
    if (items.size() == 1)
        return items.front();
    if (items.empty())
        return areTypes ? m_builder.builtin("Void") : m_builder.literal("Void");
    if (std::ranges::all_of(labels, [](Node label) { return !label; }))
        return m_builder.make(ExprKind::Tuple, {}, items);
    const DeclId id = m_builder.declare(DeclKind::Struct, {}, range);
    m_builder[id].flags |= labelledTuple;
    const ScopeId fields = m_builder.addScope(ScopeKind::Type, { range.start, range.start }, id);
    for (std::size_t index = 0; index < items.size(); ++index) {
        const DeclId field = m_builder.declare(
            DeclKind::Field, wordOf(labels[index]), labels[index] ? labels[index].range() : range, fields);
        m_builder[field].flags |= DeclFlag::Unlisted;
        (areTypes ? m_builder[field].type : m_builder[field].value) = items[index];
    }
    const ExprId declared = m_builder.declaration(id);
    return areTypes ? declared : m_builder.instanceOf(declared);
}

ExprId Lowering::generic(const char* name, const ExprList& arguments)
{
    return m_builder.make(ExprKind::Apply, m_builder.builtin(name), arguments);
}

ExprId Lowering::optionalOf(ExprId type)
{
    return type == ExprId::None ? type : m_builder.intrinsic(operation::optional, type);
}

void Lowering::typeParameters(Node node)
{
    const Node list = node.child("type_parameters"_kind);
    for (const Node parameter : list.children()) {
        if (!parameter.is("type_parameter"_kind))
            continue;
        const Node name = parameter.has("type_identifier"_kind) ? parameter.child("type_identifier"_kind)
                                                                : parameter.child("type_parameter_pack"_kind).first();
        const DeclId id = m_builder.declare(DeclKind::TypeParameter, wordOf(name), parameter.range());
        if (const ExprId bound = annotatedType(parameter.child(":"_token)); bound != ExprId::None)
            m_builder.addBase(id, bound);
    }
    constraints(list.child("type_constraints"_kind));
    constraints(node.child("type_constraints"_kind));
}

/// `T: P` bounds a parameter of this scope, and `T.Element == X` binds an associated type of its bounds.
void Lowering::constraints(Node clause)
{
    for (const Node entry : clause.children()) {
        const Node constraint = entry.is("type_constraint"_kind) ? entry.first() : entry;
        const Node path = constraint["constrained_type"];
        if (!path)
            continue;
        constrainedPath(path);
        const ExprId bound = type(constraint.last());
        const Node associated = path.first().next();
        const DeclId owner = m_builder[m_builder.scope()].owner;
        const bool bindsSelf = path.text() == "Self" && m_builder[owner].kind == DeclKind::Interface;
        const DeclId id = bindsSelf ? owner : m_builder.declared(m_builder.scope(), path.first().text());
        if (id == DeclId::None || bound == ExprId::None)
            continue;
        if (!associated) {
            m_builder.addBase(id, bound);
        } else if (!associated.next() && associated.is("simple_identifier"_kind)) {
            const auto written = m_builder.facts()[m_builder[id].bases];
            ExprList bounds(written.begin(), written.end());
            for (ExprId& base : bounds)
                base = m_builder.make(ExprKind::Apply, base, { m_builder.key(Word(associated.text()), bound) });
            m_builder[id].bases = m_builder.list(bounds);
        }
    }
}

void Lowering::constrainedPath(Node node)
{
    if (!node.is("identifier"_kind)) {
        type(node);
        return;
    }
    ExprId path = typeName(node.first());
    for (Node name = node.first().next(); name; name = name.next())
        path = m_builder.typeMember(path, wordOf(name));
}

} // namespace ontoscope::swift
