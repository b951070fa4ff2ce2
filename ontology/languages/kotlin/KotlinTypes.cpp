#include "ontology/languages/kotlin/KotlinFacts.h"
#include "ontology/languages/kotlin/KotlinLowering.h"

namespace ontoscope::kotlin {

bool isTypeNode(Node node)
{
    return node.is("user_type"_kind, "nullable_type"_kind, "function_type"_kind, "non_nullable_type"_kind,
        "parenthesized_type"_kind);
}

Node typeIn(Node parent)
{
    Node child = parent.first();
    while (child && !isTypeNode(child))
        child = child.next();
    return child;
}

/// Whether a type may be null has no bearing on what its members are, so it is dropped.
ExprId KotlinLowering::lowerType(Node node)
{
    switch (node.kind()) {
    case "user_type"_kind:
        return lowerUserType(node, Space::Type);
    case "function_type"_kind:
        return lowerFunctionType(node);
    case "non_nullable_type"_kind: {
        const ExprId type = lowerType(typeIn(node));
        lowerType(node.last());
        return type;
    }
    case "nullable_type"_kind:
    case "parenthesized_type"_kind:
    case "type_projection"_kind:
        return lowerType(typeIn(node));
    default:
        lowerChildren(node);
        return ExprId::None;
    }
}

ExprId KotlinLowering::lowerUserType(Node node, Spaces spaces)
{
    ExprId type {};
    for (const Node part : node.children()) {
        if (part.is("type_arguments"_kind)) {
            type = applyTypeArguments(type, part);
        } else if (part.is("identifier"_kind) && !part.isMissing()) {
            Word word = wordOf(part);
            const bool isLowerCase = java::looksLikePackage(word.text);
            const bool isValue = isLowerCase && spaces.has(Space::Value);
            const bool isPackage = isLowerCase && !isValue && part.next().is("identifier"_kind);
            if (isPackage)
                word.range = {};
            const Role role = isValue ? Role::Read : Role::Type;
            // `is Colour.RED` names an entry of an enum as a type.
            const Spaces within = type != ExprId::None && !isLowerCase ? spaces | Space::Value : spaces;
            type = type == ExprId::None ? m_builder.name(word, spaces, role)
                                        : m_builder.member(type, word, within, role);
            m_builder[type].flags.set(java::qualifierFlag, isPackage);
        }
    }
    return type;
}

/// A type that the grammar has read as an expression.
ExprId KotlinLowering::lowerAsType(Node expression)
{
    const bool isDotted = expression.is("navigation_expression"_kind);
    if (!isDotted && !expression.is("identifier"_kind))
        return lower(expression);
    Word word = wordOf(isDotted ? expression.last() : expression);
    const bool isPackage = java::looksLikePackage(word.text) && expression.parent().is("navigation_expression"_kind);
    if (isPackage)
        word.range = {};
    const ExprId type
        = isDotted ? m_builder.typeMember(lowerAsType(expression.first()), word) : m_builder.typeName(word);
    if (isPackage)
        m_builder[type].flags |= java::qualifierFlag;
    return type;
}

/// A nameless function; its `owner` is the receiver that a lambda of the type has as `this`.
ExprId KotlinLowering::lowerFunctionType(Node node)
{
    const Node parameters = node.child("function_type_parameters"_kind);
    const Node receiver = parameters.previous();
    const ExprId owner = isTypeNode(receiver) ? lowerType(receiver) : ExprId::None;
    ExprList inputs;
    for (const Node parameter : parameters.children())
        inputs.push_back(lowerType(parameter.is("parameter"_kind) ? typeIn(parameter) : parameter));
    const ExprId result = lowerType(parameters.next());

    const DeclId id = m_builder.declare(DeclKind::Function, {}, node.range());
    m_builder[id].type = result;
    m_builder[id].owner = owner;
    const ExprId type = m_builder.declaration(id);
    const auto inside = m_builder.enter(id);
    for (const ExprId input : inputs)
        m_builder[m_builder.declare(DeclKind::Parameter, {}, parameters.range())].type = input;
    return type;
}

ExprId KotlinLowering::applyTypeArguments(ExprId generic, Node arguments)
{
    ExprList types;
    for (const Node argument : arguments.children()) {
        if (argument.has("*"_token))
            types.push_back(m_builder.intrinsic("wildcard", generic, ExprList(types.size())));
        else
            types.push_back(typeIn(argument).text() == "_" ? ExprId::None : lowerType(argument));
    }
    return types.empty() ? generic : m_builder.make(ExprKind::Apply, generic, types);
}

void KotlinLowering::lowerTypeParameters(Node declaration)
{
    for (const Node parameter : declaration.child("type_parameters"_kind).children()) {
        const DeclId id
            = m_builder.declare(DeclKind::TypeParameter, wordOf(parameter.child("identifier"_kind)), parameter.range());
        m_builder[id].spaces = Space::Type;
        if (const Node bound = typeIn(parameter))
            m_builder.addBase(id, lowerType(bound));
    }
    for (const Node constraint : declaration.child("type_constraints"_kind).children()) {
        const Word name = wordOf(constraint.first());
        m_builder.typeName(name);
        const ExprId bound = lowerType(typeIn(constraint));
        if (const DeclId id = m_builder.declared(m_builder.scope(), name.text);
            id != DeclId::None && bound != ExprId::None)
            m_builder.addBase(id, bound);
    }
}

} // namespace ontoscope::kotlin
