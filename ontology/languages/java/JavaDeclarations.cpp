#include "ontology/languages/java/JavaFacts.h"
#include "ontology/languages/java/JavaLowering.h"
#include "ontology/languages/java/JvmLowering.h"

namespace ontoscope::java {
namespace {

/// An interface may repeat these without ceasing to be functional.
bool repeatsMethodOfObject(Node method)
{
    const std::string_view name = method["name"].text();
    const Node parameter = method["parameters"].first();
    return parameter ? name == "equals" && !parameter.next() : name == "toString" || name == "hashCode";
}

bool declaresAccessor(Node body, std::string_view name)
{
    for (const Node member : body.children()) {
        if (member.is("method_declaration"_kind) && member["name"].text() == name && !member["parameters"].first())
            return true;
    }
    return false;
}

/// The node that holds a parameter's name and dimensions.
Node declaratorOf(Node parameter)
{
    return parameter.is("spread_parameter"_kind) ? parameter.child("variable_declarator"_kind) : parameter;
}

Node typeOf(Node parameter)
{
    if (const Node type = parameter["type"])
        return type;
    const Node first = parameter.first();
    return first.is("modifiers"_kind) ? first.next() : first;
}

std::string_view erasureOf(Node type, Node typeParameters)
{
    for (const Node parameter : typeParameters.children()) {
        if (parameter.child("type_identifier"_kind).text() == type.text()) {
            const Node bound = parameter.child("type_bound"_kind).first();
            return bound ? erasureOf(bound, {}) : "Object";
        }
    }
    return (type.is("generic_type"_kind) ? type.first() : type).text();
}

} // namespace

bool JavaLowering::lowerDeclaration(Node node)
{
    switch (node.kind()) {
    case "package_declaration"_kind:
        lowerPackage(node);
        return true;
    case "import_declaration"_kind:
        lowerImport(node);
        return true;
    case "module_declaration"_kind:
        lowerModule(node);
        return true;
    case "class_declaration"_kind:
    case "record_declaration"_kind:
        lowerTypeDeclaration(node, DeclKind::Class);
        return true;
    case "interface_declaration"_kind:
    case "annotation_type_declaration"_kind:
        lowerTypeDeclaration(node, DeclKind::Interface);
        return true;
    case "enum_declaration"_kind:
        lowerTypeDeclaration(node, DeclKind::Enum);
        return true;
    case "enum_constant"_kind:
        lowerEnumConstant(node);
        return true;
    case "field_declaration"_kind:
    case "constant_declaration"_kind:
        lowerFields(node);
        return true;
    case "method_declaration"_kind:
    case "annotation_type_element_declaration"_kind:
        lowerFunction(node, DeclKind::Method);
        return true;
    case "constructor_declaration"_kind:
        lowerFunction(node, DeclKind::Constructor);
        return true;
    case "compact_constructor_declaration"_kind:
        lowerCompactConstructor(node);
        return true;
    default:
        return false;
    }
}

DeclId JavaLowering::enclosingType() const
{
    const Scope& scope = m_builder.facts()[m_builder.scope()];
    return scope.kind == ScopeKind::Type ? scope.owner : DeclId::None;
}

DeclId JavaLowering::declareMember(DeclKind kind, Node name, Node node, const Modifiers& modifiers)
{
    const bool isInInterface = m_builder[enclosingType()].kind == DeclKind::Interface;
    const DeclId id = m_builder.declare(kind, name, node.range());
    Decl& decl = m_builder[id];
    const bool isImplicitlyPublic = isInInterface && modifiers.visibility == Visibility::Internal;
    decl.visibility = isImplicitlyPublic ? Visibility::Public : modifiers.visibility;
    decl.flags |= modifiers.flags;
    if (isType(kind))
        decl.spaces = Space::Type;
    else if (kind == DeclKind::Constructor)
        decl.spaces = {};
    else
        decl.spaces = isFunction(kind) ? Space::Callable : Space::Value;
    m_builder.describe(id, node["body"], node);
    return id;
}

void JavaLowering::lowerTypeDeclaration(Node node, DeclKind kind)
{
    const DeclId id = declareMember(kind, node["name"], node, lowerModifiers(node));
    if (m_builder[m_builder.scope()].kind == ScopeKind::Block)
        m_builder[id].visibleFrom = node.start();
    if (node.is("record_declaration"_kind, "annotation_type_declaration"_kind))
        m_builder[id].flags |= variantFlag;

    const auto inside = m_builder.enter(id);
    {
        const Header header(m_builder);
        lowerTypeParameters(node["type_parameters"]);
        lowerBases(id, node);
    }
    if (node.is("record_declaration"_kind))
        lowerComponents(id, node);
    if (kind == DeclKind::Enum)
        addEnumMembers(id);
    lowerMembers(node["body"]);
}

void JavaLowering::lowerBases(DeclId type, Node node)
{
    for (const Node clause : node.children()) {
        if (clause.is("superclass"_kind)) {
            m_builder.addBase(type, lowerType(clause.first()));
        } else if (clause.is("super_interfaces"_kind, "extends_interfaces"_kind)) {
            for (const Node base : clause.first().children())
                m_builder.addBase(type, lowerType(base));
        } else if (clause.is("permits"_kind)) {
            lowerChildren(clause.first());
        }
    }
}

void JavaLowering::lowerComponents(DeclId record, Node node)
{
    ExprList types;
    for (const Node component : node["parameters"].children()) {
        Modifiers modifiers = lowerModifiers(component);
        modifiers.visibility = Visibility::Public;
        modifiers.flags |= componentFlag | DeclFlag::ReadOnly;
        const ExprId written = lowerType(typeOf(component));
        types.push_back(component.is("spread_parameter"_kind) ? arrayOf(written) : written);
        const Node name = declaratorOf(component)["name"];
        const DeclId field = declareMember(DeclKind::Field, name, component, modifiers);
        m_builder[field].type = types.back();
        if (!declaresAccessor(node["body"], name.text()))
            m_builder[field].spaces |= Space::Callable;
    }

    // The canonical constructor, for which a compact one supplies the text and a written one stands in.
    const Node compact = node["body"].child("compact_constructor_declaration"_kind);
    const std::uint32_t shape = shapeOf(node["parameters"]);
    for (const Node member : node["body"].children()) {
        if (member.is("constructor_declaration"_kind) && shapeOf(member["parameters"]) == shape)
            return;
    }
    const DeclId constructor = compact
        ? declareMember(DeclKind::Constructor, compact["name"], compact, lowerModifiers(compact))
        : m_builder.declare(DeclKind::Constructor, Word(node["name"].text()), m_builder[record].nameRange);
    m_builder[constructor].spaces = {};
    m_builder[constructor].shape = shape;
    const auto inside = m_builder.enter(constructor);
    auto type = types.begin();
    for (const Node component : node["parameters"].children()) {
        // Nameless, so that a name in a compact constructor leads to the component.
        const DeclId parameter = m_builder.declare(DeclKind::Parameter, {}, component.range());
        m_builder[parameter].type = *type++;
        m_builder[parameter].flags.set(DeclFlag::Variadic, component.is("spread_parameter"_kind));
    }
}

void JavaLowering::lowerCompactConstructor(Node node)
{
    for (const DeclId id : m_builder.facts().declaredIn(m_builder.scope())) {
        if (m_builder[id].range == node.range()) {
            const auto inside = m_builder.enter(id);
            lower(node["body"]);
            return;
        }
    }
    lowerFunction(node, DeclKind::Constructor);
}

void JavaLowering::addEnumMembers(DeclId enumeration)
{
    const ExprId self = m_builder.declaration(enumeration);
    const auto addMethod = [&](const char* name, ExprId result) {
        const DeclId id = m_builder.declare(DeclKind::Method, name, m_builder[enumeration].nameRange);
        m_builder[id].nameRange = m_builder[enumeration].nameRange;
        m_builder[id].flags |= DeclFlag::Static;
        m_builder[id].spaces = Space::Callable;
        m_builder[id].type = result;
        return id;
    };
    {
        const auto inside = m_builder.enter(addMethod("values", arrayOf(self)));
    }
    const auto inside = m_builder.enter(addMethod("valueOf", self));
    const DeclId parameter = m_builder.declare(DeclKind::Parameter, "name", {});
    m_builder[parameter].type = m_builder.builtin(stringType);
}

void JavaLowering::lowerMembers(Node body)
{
    for (const Node member : body.children()) {
        if (member.is("enum_body_declarations"_kind))
            lowerMembers(member);
        else
            lower(member);
    }
}

void JavaLowering::lowerEnumConstant(Node node)
{
    Modifiers modifiers = lowerModifiers(node);
    modifiers.visibility = Visibility::Public;
    modifiers.flags |= DeclFlag::Static | DeclFlag::ReadOnly;
    const ExprId enumeration = m_builder.declaration(enclosingType());
    const DeclId id = declareMember(DeclKind::EnumMember, node["name"], node, modifiers);
    m_builder[id].type = enumeration;
    if (const Node arguments = node["arguments"])
        m_builder.call(enumeration, lowerArguments(arguments));
    if (const Node body = node["body"]) {
        const auto inside = m_builder.enter(m_builder.addScope(ScopeKind::Block, body.range()));
        const DeclId subclass = lowerAnonymousClass(m_builder.declaration(m_builder[id].parent), body);
        for (const DeclId member : m_builder.facts().declaredIn(m_builder[subclass].inner))
            m_builder[member].parent = id;
    }
}

DeclId JavaLowering::lowerAnonymousClass(ExprId base, Node body)
{
    const DeclId id = m_builder.declare(DeclKind::Class, {}, body.range());
    m_builder[id].bases = m_builder.list(ExprList { base });
    const auto inside = m_builder.enter(id);
    lowerMembers(body);
    return id;
}

void JavaLowering::lowerFields(Node node)
{
    Modifiers modifiers = lowerModifiers(node);
    if (node.is("constant_declaration"_kind))
        modifiers.flags |= DeclFlag::Static | DeclFlag::ReadOnly;
    const bool isConstant = modifiers.flags.has(DeclFlag::Static) && modifiers.flags.has(DeclFlag::ReadOnly);
    const ExprId type = lowerType(node["type"]);
    for (const Node declarator : node.all("declarator")) {
        const DeclId id
            = declareMember(isConstant ? DeclKind::Constant : DeclKind::Field, declarator["name"], node, modifiers);
        if (declarator != node["declarator"])
            m_builder[id].range.start = declarator.start();
        if (declarator.next())
            m_builder[id].range.end = declarator.end();
        m_builder[id].signature = { node.start(), signatureEnd(declarator) };
        m_builder[id].type = withDimensions(type, declarator["dimensions"]);
        if (m_importsLombok)
            addGeneratedAccessors(id, node);
        m_builder.initialise(id, lower(declarator["value"]));
    }
}

void JavaLowering::lowerFunction(Node node, DeclKind kind)
{
    Modifiers modifiers = lowerModifiers(node);
    const Node body = node["body"];
    modifiers.flags.set(DeclFlag::ReadOnly, false);
    if (!body && m_builder[enclosingType()].kind == DeclKind::Interface && !modifiers.flags.has(DeclFlag::Static))
        modifiers.flags.set(DeclFlag::Abstract, !modifiers.isDefault && !repeatsMethodOfObject(node));
    const bool isTopLevel = m_builder.scope() == ScopeId::File;
    if (node["name"].text() == "main" && (isTopLevel || modifiers.flags.has(DeclFlag::Static)))
        modifiers.flags |= DeclFlag::EntryPoint;
    if (isTopLevel)
        modifiers.visibility = Visibility::Private;

    const DeclId id = declareMember(isTopLevel ? DeclKind::Function : kind, node["name"], node, modifiers);
    m_builder[id].shape = shapeOf(node["parameters"]);
    if (const Node semicolon = node.child(";"_token))
        m_builder.describe(id, semicolon, node);
    const auto inside = m_builder.enter(id);
    lowerTypeParameters(node["type_parameters"]);
    m_builder[id].type = withDimensions(lowerType(node["type"]), node["dimensions"]);
    lowerParameters(node["parameters"]);
    lowerChildren(node.child("throws"_kind));
    lower(node["value"]);
    lower(body);
}

void JavaLowering::lowerParameters(Node parameters)
{
    for (const Node parameter : parameters.children()) {
        if (!parameter.is("formal_parameter"_kind, "spread_parameter"_kind)) {
            if (!parameter.is("receiver_parameter"_kind))
                lower(parameter);
            continue;
        }
        const Modifiers modifiers = lowerModifiers(parameter);
        const Node declarator = declaratorOf(parameter);
        const ExprId type = withDimensions(lowerType(typeOf(parameter)), declarator["dimensions"]);
        const bool isVariadic = declarator != parameter;
        const DeclId id = m_builder.declare(DeclKind::Parameter, bindingName(declarator["name"]), parameter.range());
        m_builder[id].type = isVariadic ? arrayOf(type) : type;
        m_builder[id].spaces = Space::Value;
        m_builder[id].flags.set(DeclFlag::ReadOnly, modifiers.flags.has(DeclFlag::ReadOnly));
        m_builder[id].flags.set(DeclFlag::Variadic, isVariadic);
    }
}

/// Hashes the erased types of the parameters, so that an override has the shape of what it overrides.
std::uint32_t JavaLowering::shapeOf(Node parameters)
{
    std::uint64_t shape = 1;
    for (const Node parameter : parameters.children()) {
        Node type = typeOf(parameter);
        std::size_t brackets = parameter["dimensions"].text().size() + (declaratorOf(parameter) != parameter ? 2 : 0);
        if (type.is("array_type"_kind)) {
            brackets += type["dimensions"].text().size();
            type = type["element"];
        }
        shape = mixHash(mixHash(shape, hashText(erasureOf(type, parameters.parent()["type_parameters"]))), brackets);
    }
    return static_cast<std::uint32_t>(shape) | 1U;
}

/// A class whose braces do not balance is left by the parser as a row of loose parts.
void JavaLowering::lowerError(Node error)
{
    const auto inside = m_builder.enterBranch();
    for (Node part = error.firstNode(); part; part = part.nextNode()) {
        const Node name = part.next();
        if (part.is("class"_token, "interface"_token, "enum"_token) && name.is("identifier"_kind)) {
            const DeclKind other = part.is("enum"_token) ? DeclKind::Enum : DeclKind::Interface;
            const DeclId id = declareMember(part.is("class"_token) ? DeclKind::Class : other, name, part,
                { .visibility = Visibility::Public, .flags = DeclFlag::Open });
            m_builder[id].range.end = error.end();
            m_builder[id].signature.end = name.end();
            m_builder.continueIn(m_builder.addScope(ScopeKind::Type, m_builder[id].range, id));
            part = name;
        } else if (part.is("superclass"_kind) && enclosingType() != DeclId::None) {
            m_builder.addBase(enclosingType(), lowerType(part.first()));
        } else if (part.is("identifier"_kind) && name.is("formal_parameters"_kind) && enclosingType() != DeclId::None) {
            const DeclId id = declareMember(DeclKind::Method, part, part, { .visibility = Visibility::Public });
            m_builder[id].range.end = error.end();
            m_builder[id].signature.end = name.end();
            m_builder[id].shape = shapeOf(name);
            m_builder.continueIn(m_builder.addScope(ScopeKind::Function, m_builder[id].range, id));
            lowerParameters(name);
            part = name;
        } else if (part.is("identifier"_kind)) {
            const ExprId use = m_builder.name(part, anySpace);
            if (use != ExprId::None)
                m_builder[use].flags |= ExprFlag::Tentative;
        } else if (part.isNamed() && !part.isComment()) {
            lower(part);
        }
    }
}

} // namespace ontoscope::java
