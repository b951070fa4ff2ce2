#include "ontology/languages/java/JavaFacts.h"
#include "ontology/languages/java/JavaLowering.h"

namespace ontoscope::java {
namespace {

std::string_view primitivePath(Node type)
{
    switch (type.firstNode().kind()) {
    case "byte"_token:
        return "builtin.byte";
    case "short"_token:
        return "builtin.short";
    case "long"_token:
        return "builtin.long";
    case "char"_token:
        return "builtin.char";
    case "float"_token:
        return "builtin.float";
    case "double"_token:
        return "builtin.double";
    default:
        return "builtin.int";
    }
}

} // namespace

ExprId JavaLowering::lowerType(Node node)
{
    switch (node.kind()) {
    case "type_identifier"_kind:
        return node.text() == "var" ? ExprId::None : m_builder.typeName(node);
    case "scoped_type_identifier"_kind:
    case "identifier"_kind:
        return lowerTypeName(node, Space::Type);
    case "generic_type"_kind:
        return applyTypeArguments(lowerType(node.first()), node.child("type_arguments"_kind));
    case "array_type"_kind:
        return withDimensions(lowerType(node["element"]), node["dimensions"]);
    case "integral_type"_kind:
    case "floating_point_type"_kind:
        return m_builder.builtin(primitivePath(node));
    case "boolean_type"_kind:
        return m_builder.builtin("builtin.boolean");
    case "void_type"_kind:
        return m_builder.builtin("builtin.void");
    case "annotated_type"_kind:
    case "wildcard"_kind: {
        // A wildcard acts as its bound, whichever way that points.
        ExprId type {};
        for (const Node child : node.children()) {
            if (child.is("annotation"_kind, "marker_annotation"_kind))
                lowerAnnotation(child);
            else if (!child.is("super"_kind))
                type = lowerType(child);
        }
        return type;
    }
    default:
        lowerChildren(node);
        return ExprId::None;
    }
}

/// A simple or dotted name. Where the grammar cannot tell a type from a variable, `spaces` has both.
ExprId JavaLowering::lowerTypeName(Node node, Spaces spaces)
{
    const bool isDotted = node.is("scoped_type_identifier"_kind, "scoped_identifier"_kind);
    if (!isDotted && !node.is("type_identifier"_kind, "identifier"_kind))
        return lowerType(node);
    const Node part = isDotted ? node.last() : node;
    const bool isLowerCase = looksLikePackage(part.text());
    const bool isQualifier = node.next() && node.parent().is("scoped_type_identifier"_kind, "scoped_identifier"_kind);
    const Role role = spaces.has(Space::Value) && isLowerCase ? Role::Read : Role::Type;
    const Word word = isQualifier && isLowerCase && !spaces.has(Space::Value) ? Word(part.text()) : Word(part);

    ExprId id {};
    if (isDotted) {
        const ExprId outer = lowerTypeName(node.first(), spaces);
        for (Node annotation = node.first().next(); annotation && annotation != part; annotation = annotation.next())
            lower(annotation);
        id = m_builder.member(outer, word, spaces, role);
    } else {
        id = m_builder.name(word, spaces, role);
    }
    if (isQualifier && id != ExprId::None)
        m_builder[id].flags |= qualifierFlag;
    return id;
}

ExprId JavaLowering::applyTypeArguments(ExprId generic, Node arguments)
{
    ExprList types;
    for (const Node argument : arguments.children()) {
        const bool isUnbounded = argument.is("wildcard"_kind) && !argument.first();
        types.push_back(
            isUnbounded ? m_builder.intrinsic("wildcard", generic, ExprList(types.size())) : lowerType(argument));
    }
    return types.empty() ? generic : m_builder.make(ExprKind::Apply, generic, types);
}

ExprId JavaLowering::arrayOf(ExprId element)
{
    return m_builder.make(ExprKind::Apply, m_builder.builtin(arrayType), { element });
}

ExprId JavaLowering::withDimensions(ExprId element, Node dimensions)
{
    for (const Node part : dimensions.nodes()) {
        if (part.is("["_token))
            element = arrayOf(element);
        else if (part.isNamed() && !part.isComment())
            lower(part);
    }
    return element;
}

void JavaLowering::lowerTypeParameters(Node parameters)
{
    for (const Node parameter : parameters.children()) {
        DeclId id {};
        for (const Node part : parameter.children()) {
            if (part.is("type_identifier"_kind)) {
                id = m_builder.declare(DeclKind::TypeParameter, part, parameter.range());
                m_builder[id].spaces = Space::Type;
            } else if (part.is("type_bound"_kind) && id != DeclId::None) {
                for (const Node bound : part.children())
                    m_builder.addBase(id, lowerType(bound));
            } else {
                lower(part);
            }
        }
    }
}

} // namespace ontoscope::java
