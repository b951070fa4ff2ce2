#include "ontology/languages/java/JvmLowering.h"
#include "ontology/languages/kotlin/KotlinFacts.h"
#include "ontology/languages/kotlin/KotlinLowering.h"

namespace ontoscope::kotlin {
namespace {

Node bodyOf(Node type)
{
    const Node body = type.child("class_body"_kind);
    return body ? body : type.child("enum_class_body"_kind);
}

bool declaresProperty(Node parameter)
{
    return parameter.has("val"_token) || parameter.has("var"_token);
}

} // namespace

void KotlinLowering::lowerClass(Node node)
{
    DeclKind kind = node.has("interface"_token) ? DeclKind::Interface : DeclKind::Class;
    if (hasModifier(node, "enum"))
        kind = DeclKind::Enum;
    const Node name = node["name"];
    const DeclId id = declare(kind, wordOf(name), node, lowerModifiers(node, name), bodyOf(node));
    m_builder[id].flags.set(DeclFlag::Abstract, hasModifier(node, "abstract") || hasModifier(node, "sealed"));
    // What a compiler plugin adds: `serializer()`, `CREATOR`.
    const std::string_view annotations
        = m_builder.text().substr(m_builder[id].range.start, name.start() - m_builder[id].range.start);
    m_builder[id].flags.set(DeclFlag::Open, annotations.contains("Serializable") || annotations.contains("Parcelize"));

    const auto inside = m_builder.enter(id);
    m_labelled.push_back({ wordOf(name).text, id });
    {
        const java::Header header(m_builder);
        lowerTypeParameters(node);
    }
    const DeclId constructor = lowerPrimaryConstructor(id, node);
    if (kind == DeclKind::Enum)
        addEnumMembers(id);
    if (hasModifier(node, "data") && constructor != DeclId::None)
        addDataMembers(id, constructor);
    const ScopeId initialisers = constructor != DeclId::None ? m_builder[constructor].inner : m_builder.scope();
    const ScopeId outer = std::exchange(m_initialisers, initialisers);
    lowerSupertypes(id, node);
    lowerClassBody(bodyOf(node));
    m_initialisers = outer;
    m_labelled.pop_back();
}

DeclId KotlinLowering::lowerObject(Node node)
{
    const Node keyword = node.child("object"_token);
    const Node name = node["name"];
    const bool isLiteral = node.is("object_literal"_kind);
    const Word word = name || isLiteral ? wordOf(name) : Word("Companion");
    const DeclId id = declare(
        isLiteral ? DeclKind::Class : DeclKind::Object, word, node, lowerModifiers(node, keyword), bodyOf(node));
    if (!name && !isLiteral)
        m_builder[id].nameRange = keyword.range();
    if (node.is("companion_object"_kind)) {
        m_builder[id].flags |= java::companionFlag;
        m_builder.addWildcard(m_builder.declaration(id));
    }

    // The arguments of its superclass are evaluated outside it.
    const ScopeId outer = std::exchange(m_initialisers, m_builder.scope());
    const auto inside = m_builder.enter(id);
    m_labelled.push_back({ word.text, id });
    lowerSupertypes(id, node);
    m_initialisers = m_builder.scope();
    lowerClassBody(bodyOf(node));
    m_initialisers = outer;
    m_labelled.pop_back();
    return id;
}

DeclId KotlinLowering::lowerPrimaryConstructor(DeclId type, Node node)
{
    const Node primary = node.child("primary_constructor"_kind);
    if (!primary)
        return DeclId::None;
    const Node parameters = primary.child("class_parameters"_kind);
    const std::string name(m_builder.facts().nameOf(type).text);
    const DeclId id = declare(DeclKind::Constructor, Word(name), primary, lowerModifiers(primary, parameters), {});
    m_builder[id].nameRange = m_builder[type].nameRange;
    m_builder[id].signature.start = m_builder[type].nameRange.start;
    m_builder[id].shape = shapeOf({}, parameters);
    const ScopeId inner = m_builder.addScope(ScopeKind::Function, primary.range(), id);

    for (const Node parameter : parameters.children()) {
        const Node parameterName = parameter.child("identifier"_kind);
        Modifiers modifiers = lowerModifiers(parameter, parameterName);
        const ExprId written = lowerType(typeIn(parameter));
        DeclId declared {};
        {
            const auto inside = m_builder.enter(inner);
            const ExprId fallback = lower(after(parameter, "="_token));
            declared = declareParameter(parameterName, parameter.range(), written, parameter.child("modifiers"_kind));
            m_builder[declared].flags.set(DeclFlag::Optional, parameter.has("="_token));
            m_builder.initialise(declared, fallback);
        }
        if (!declaresProperty(parameter))
            continue;
        m_builder[declared].flags |= propertyFlag | DeclFlag::Synthetic;
        modifiers.flags.set(DeclFlag::ReadOnly, parameter.has("val"_token));
        const DeclId property = declare(DeclKind::Property, wordOf(parameterName), parameter, modifiers, {});
        m_builder[property].type = m_builder[declared].type;
    }
    return id;
}

void KotlinLowering::lowerSupertypes(DeclId type, Node node)
{
    for (const Node specifier : node.child("delegation_specifiers"_kind).children()) {
        const Node entry = specifier.first();
        const Node written = isTypeNode(entry) ? entry : entry.first();
        const Node arguments = entry.child("value_arguments"_kind);
        Node comma = specifier.previousNode();
        while (comma.isComment())
            comma = comma.previousNode();
        // prepare() turns the last `by` into a comma.
        const bool isDelegate = comma && m_builder.text()[comma.start()] == 'b';
        ExprId base {};
        if (!isDelegate) {
            const java::Header header(m_builder);
            base = lowerType(written);
            m_builder.addBase(type, base);
        }

        const auto inside = m_builder.enter(m_initialisers);
        if (isDelegate)
            base = lowerUserType(written, Space::Value | Space::Type);
        lower(after(entry, "by"_token));
        if (arguments) {
            ExprList values;
            lowerArguments(arguments, values);
            if (isDelegate)
                m_builder.call(base, values);
            else
                m_builder.make(ExprKind::Call, base, values);
        }
    }
}

void KotlinLowering::lowerClassBody(Node body)
{
    for (const Node member : body.children()) {
        if (member.is("anonymous_initializer"_kind)) {
            const auto inside = m_builder.enter(m_initialisers);
            lower(member.first());
        } else {
            lower(member);
        }
        lowerAnnotationsBefore(member.end());
    }
}

void KotlinLowering::lowerSecondaryConstructor(Node node)
{
    const Node keyword = node.child("constructor"_token);
    const Node parameters = node.child("function_value_parameters"_kind);
    const Node delegation = node.child("constructor_delegation_call"_kind);
    const Node body = node.child("block"_kind);
    const DeclId id = declare(DeclKind::Constructor, wordOf(keyword), node, lowerModifiers(node, keyword), body);
    m_builder[id].shape = shapeOf({}, parameters);
    m_builder[id].signature.end = parameters.end();
    const auto inside = m_builder.enter(id);
    lowerParameters(parameters);
    if (const Node target = delegation.firstNode()) {
        const ExprId object = m_builder.make(target.is("this"_token) ? ExprKind::Self : ExprKind::Super);
        const ExprId constructors = m_builder.member(object, target, Space::Callable);
        m_builder[constructors].flags |= java::constructorFlag | ExprFlag::Tentative;
        ExprList arguments;
        lowerArguments(delegation.first(), arguments);
        m_builder.call(constructors, arguments);
    }
    lower(body);
}

void KotlinLowering::lowerEnumEntry(Node node)
{
    const Node name = node.child("identifier"_kind);
    const Node body = node.child("class_body"_kind);
    const ExprId enumeration = m_builder.declaration(enclosingType());
    const DeclId id = declare(DeclKind::EnumMember, wordOf(name), node, lowerModifiers(node, name), body);
    m_builder[id].flags |= DeclFlag::Static | DeclFlag::ReadOnly;
    m_builder[id].type = enumeration;
    if (const Node written = node.child("value_arguments"_kind)) {
        ExprList arguments;
        lowerArguments(written, arguments);
        m_builder.call(enumeration, arguments);
    }
    if (!body)
        return;
    const auto around = m_builder.enterBlock(body.range());
    const DeclId subclass = m_builder.declare(DeclKind::Class, {}, body.range());
    m_builder[subclass].bases = m_builder.list(ExprList { enumeration });
    const auto inside = m_builder.enter(subclass);
    const ScopeId outer = std::exchange(m_initialisers, m_builder.scope());
    lowerClassBody(body);
    m_initialisers = outer;
    for (const DeclId member : m_builder.facts().declaredIn(m_builder.scope()))
        m_builder[member].parent = id;
}

/// A member that the compiler writes; going to its definition leads to `origin`.
DeclId KotlinLowering::addMember(DeclKind kind, std::string_view name, DeclId origin, ExprId type)
{
    const Range place = m_builder[origin].nameRange;
    const DeclId id = m_builder.declare(kind, Word(name), place);
    m_builder[id].nameRange = place;
    m_builder[id].type = type;
    if (isFunction(kind)) {
        m_builder[id].spaces = Space::Callable;
        m_builder.addScope(ScopeKind::Function, {}, id);
    }
    return id;
}

void KotlinLowering::addEnumMembers(DeclId enumeration)
{
    const ExprId self = m_builder.declaration(enumeration);
    const auto addStatic = [&](DeclKind kind, std::string_view name, ExprId type) {
        const DeclId id = addMember(kind, name, enumeration, type);
        m_builder[id].flags |= DeclFlag::Static;
        return id;
    };
    addStatic(
        DeclKind::Method, "values", m_builder.make(ExprKind::Apply, m_builder.builtin(java::arrayType), { self }));
    addStatic(
        DeclKind::Property, "entries", m_builder.make(ExprKind::Apply, m_builder.builtin("java.util.List"), { self }));
    const auto inside = m_builder.enter(addStatic(DeclKind::Method, "valueOf", self));
    addMember(DeclKind::Parameter, "value", enumeration, m_builder.builtin(java::stringType));
}

void KotlinLowering::addDataMembers(DeclId type, DeclId constructor)
{
    const DeclId copy = addMember(DeclKind::Method, "copy", type, m_builder.selfType());
    int position = 0;
    for (const DeclId property : m_builder.facts().declaredIn(m_builder[constructor].inner)) {
        if (!m_builder[property].has(propertyFlag))
            continue;
        const ExprId propertyType = m_builder[property].type;
        addMember(DeclKind::Method, "component" + std::to_string(++position), property, propertyType);
        const auto inside = m_builder.enter(copy);
        const std::string name(m_builder.facts().nameOf(property).text);
        m_builder[addMember(DeclKind::Parameter, name, property, propertyType)].flags
            |= propertyFlag | DeclFlag::Optional;
    }
}

} // namespace ontoscope::kotlin
