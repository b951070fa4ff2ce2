#include "ontology/languages/swift/SwiftLowering.h"

#include <algorithm>
#include <array>

namespace ontoscope::swift {
namespace {

/// Capitalised attributes that the compiler itself knows; others name a type or a macro.
bool isBuiltInAttribute(std::string_view name)
{
    static constexpr std::array<std::string_view, 4> names { "Sendable", "NSManaged", "NSCopying", "MainActor" };
    return name.empty() || name.front() < 'A' || name.front() > 'Z' || name.starts_with("IB")
        || name.ends_with("ApplicationMain") || std::ranges::contains(names, name);
}

DeclFlags flagsOfAttribute(Node attribute)
{
    const std::string_view name = attribute.first().text();
    if (name == "available" && attribute.text().contains("deprecated"))
        return DeclFlag::Deprecated;
    if (name == "main" || name == "objc" || name == "IBAction" || name.ends_with("ApplicationMain"))
        return DeclFlag::EntryPoint;
    if (name == "Test" || name == "Suite")
        return DeclFlag::Test;
    return name == "dynamicMemberLookup" || !isBuiltInAttribute(name) ? DeclFlag::Open : DeclFlags();
}

DeclKind typeKindOf(Node node)
{
    switch (node["declaration_kind"].kind()) {
    case "struct"_token:
        return DeclKind::Struct;
    case "enum"_token:
        return DeclKind::Enum;
    case "protocol"_token:
        return DeclKind::Interface;
    default:
        return DeclKind::Class;
    }
}

/// Local declarations have their modifiers as children of their own.
Node modifiersOf(Node node)
{
    return node.has("modifiers"_kind) ? node.child("modifiers"_kind) : node;
}

} // namespace

Lowering::Lowering(FactsBuilder& builder)
    : m_builder(builder)
    , m_conditionals(builder.text(), conditionals())
{
}

void Lowering::lowerFile(Node root)
{
    statements(root);
    // The standard library, a bridging header and generated sources are all out of sight.
    m_builder.addWildcard(m_builder.module("Swift"));
    for (const DeclId id : m_builder.facts().decls()) {
        if (id != DeclId::File && m_conditionals.isInactive(m_builder[id].nameRange.start))
            m_builder[id].flags |= DeclFlag::Inactive;
    }
}

Word Lowering::wordOf(Node identifier) const
{
    const std::string_view text = identifier.text();
    if (text.size() < 3 || !text.starts_with('`'))
        return identifier;
    return Word(m_builder.text().substr(identifier.start() + 1, text.size() - 2),
        { identifier.start() + 1, identifier.end() - 1 });
}

Node Lowering::after(Node node)
{
    do
        node = node.nextNode();
    while (node.isComment());
    return node;
}

bool Lowering::hasModifier(Node node, std::string_view modifier)
{
    for (const Node child : modifiersOf(node).children()) {
        if (child.text() == modifier && child.kindName().ends_with("modifier"))
            return true;
    }
    return false;
}

bool Lowering::declaration(Node node)
{
    switch (node.kind()) {
    case "import_declaration"_kind:
        importDeclaration(node);
        break;
    case "class_declaration"_kind:
    case "protocol_declaration"_kind:
        if (node["declaration_kind"].is("extension"_token))
            extension(node);
        else
            typeDeclaration(node);
        break;
    case "enum_entry"_kind:
        enumCases(node);
        break;
    case "typealias_declaration"_kind:
    case "associatedtype_declaration"_kind:
        typeAlias(node);
        break;
    case "function_declaration"_kind:
    case "protocol_function_declaration"_kind:
    case "init_declaration"_kind:
    case "deinit_declaration"_kind:
    case "subscript_declaration"_kind:
    case "macro_declaration"_kind:
        function(node);
        break;
    case "property_declaration"_kind:
    case "protocol_property_declaration"_kind:
        variables(node);
        break;
    case "operator_declaration"_kind:
    case "precedence_group_declaration"_kind:
    case "directive"_kind:
    case "diagnostic"_kind:
        break;
    default:
        return false;
    }
    return true;
}

void Lowering::importDeclaration(Node node)
{
    const Node path = node.child("identifier"_kind);
    const ExprId module = m_builder.module(wordOf(path.first()));
    if (module == ExprId::None)
        return;
    const std::string_view modifiers = node.child("modifiers"_kind).text();
    m_builder[module].flags.set(testableImport, modifiers.contains("@testable"));
    m_builder[module].flags.set(exportedImport, modifiers.contains("@_exported"));
    if (path.previousNode().is("import"_token)) {
        m_builder.addWildcard(module);
        return;
    }
    ExprId imported = module;
    for (Node name = path.first().next(); name; name = name.next())
        imported = m_builder.member(imported, wordOf(name), anySpace, Role::Import);
    const DeclId id = m_builder.declare(DeclKind::Import, wordOf(path.last()), node.range());
    m_builder[id].value = imported;
}

void Lowering::typeDeclaration(Node node)
{
    const DeclKind kind = typeKindOf(node);
    const DeclId id = declareEntity(kind, wordOf(node["name"]), node, node["body"]);
    m_builder[id].flags.set(actor, node["declaration_kind"].is("actor"_token));
    const auto inside = m_builder.enter(id);
    const ExprId outerBound = std::exchange(m_selfBound, ExprId::None);
    if (kind != DeclKind::Interface)
        typeParameters(node);
    inheritance(id, node);
    for (const Node member : node["body"].children())
        statement(member);
    if (kind == DeclKind::Interface) {
        ExprList primaryTypes;
        for (const Node listed : node.child("type_parameters"_kind).children())
            primaryTypes.push_back(m_builder.typeName(wordOf(listed.first())));
        m_builder[id].value = m_builder.make(ExprKind::Tuple, {}, primaryTypes);
        constraints(node.child("type_constraints"_kind));
    }
    if (kind == DeclKind::Struct)
        memberwiseInitialiser(id, node["body"]);
    m_selfBound = outerBound;
}

void Lowering::extension(Node node)
{
    const Node name = node["name"];
    const DeclId id = declareEntity(DeclKind::Extension, name, node, node["body"]);
    const ExprId extended = type(name);
    const auto inside = m_builder.enter(id);
    m_builder[id].owner = constrainExtension(extended, node.child("type_constraints"_kind));
    inheritance(id, node);
    for (const Node member : node["body"].children())
        statement(member);
    m_selfBound = {};
}

/// `where Element: P` gives the extension a type parameter of its own, which stands in for the extended type's.
ExprId Lowering::constrainExtension(ExprId extended, Node clause)
{
    ExprList keys;
    for (const Node entry : clause.children()) {
        const Node constraint = entry.first();
        const Node path = constraint["constrained_type"];
        const Node name = path.first();
        if (!path || name.next()) {
            constraints(entry);
            continue;
        }
        const ExprId bound = type(constraint.last());
        if (name.text() == "Self") {
            const ExprId instance = m_builder.instanceOf(bound);
            m_selfBound = m_selfBound == ExprId::None
                ? instance
                : m_builder.make(ExprKind::Intersection, {}, { m_selfBound, instance });
            m_builder.addWildcard(instance);
            continue;
        }
        m_builder.typeMember(extended, wordOf(name));
        if (constraint.is("equality_constraint"_kind)) {
            keys.push_back(m_builder.key(Word(name.text()), bound));
            continue;
        }
        DeclId parameter = m_builder.declared(m_builder.scope(), name.text());
        if (parameter == DeclId::None) {
            parameter = m_builder.declare(DeclKind::TypeParameter, wordOf(name), constraint.range());
            keys.push_back(m_builder.key(Word(name.text()), m_builder.declaration(parameter)));
        }
        m_builder.addBase(parameter, bound);
    }
    return keys.empty() ? extended : m_builder.make(ExprKind::Apply, extended, keys);
}

void Lowering::inheritance(DeclId id, Node node)
{
    for (const Node child : node.children()) {
        if (child.is("inheritance_specifier"_kind) && !child.first().is("suppressed_constraint"_kind))
            m_builder.addBase(id, type(child.first()));
    }
}

void Lowering::enumCases(Node node)
{
    for (Node name = node["name"]; name; name = name.next()) {
        if (!name.isField("name"))
            continue;
        const Node values = after(name).is("enum_type_parameters"_kind) ? after(name) : Node();
        const Node rawValue = after(name).is("="_token) ? after(after(name)) : Node();
        const bool isFirst = name == node["name"];
        const DeclId id = m_builder.declare(DeclKind::EnumMember, wordOf(name),
            { isFirst ? node.start() : name.start(), std::max({ name.end(), values.end(), rawValue.end() }) });
        m_builder.describe(id, {}, node);
        m_builder[id].flags |= DeclFlag::Static;
        m_builder[id].visibility = m_builder[m_builder[id].parent].visibility;
        if (isFirst)
            attributes(id, node);
        expression(rawValue);
        if (!values)
            continue;
        m_builder[id].shape = syntaxHash(values.text(), true);
        const auto inside = m_builder.enter(m_builder.addScope(ScopeKind::Function, values.range(), id));
        DeclId parameter {};
        for (Node value = after(values.firstNode()); value; value = after(value)) {
            if (value.is("="_token) && parameter != DeclId::None) {
                value = after(value);
                m_builder[parameter].flags |= DeclFlag::Optional;
                m_builder.initialise(parameter, expression(value));
            } else if (value.isField("name") && !value.is("simple_identifier"_kind, "type_modifiers"_kind)) {
                const Node label = value.previousNode().is(":"_token) ? value.previous() : Node();
                const ExprId declared = type(value);
                parameter = m_builder.declare(
                    DeclKind::Parameter, wordOf(label), { label ? label.start() : value.start(), value.end() });
                m_builder[parameter].flags.set(unlabelled, !label || label.previous().is("wildcard_pattern"_kind));
                m_builder[parameter].type = declared;
            }
        }
    }
}

void Lowering::typeAlias(Node node)
{
    const DeclId id = declareEntity(DeclKind::TypeAlias, wordOf(node["name"]), node, {});
    if (node.is("associatedtype_declaration"_kind)) {
        if (const Node colon = node.child(":"_token))
            m_builder.addBase(id, annotatedType(colon));
        constraints(node.child("type_constraints"_kind));
        annotatedType(node.child("="_token));
        return;
    }
    const auto inside = node.has("type_parameters"_kind) ? m_builder.enter(id) : m_builder.enterBranch();
    typeParameters(node);
    m_builder[id].type = annotatedType(node.child("="_token));
}

/// Its parameters are implied twins of the stored properties, to which their labels lead.
void Lowering::memberwiseInitialiser(DeclId id, Node body)
{
    if (body.has("init_declaration"_kind))
        return;
    const ScopeId members = m_builder.scope();
    const Range nowhere { m_builder[id].nameRange.start, m_builder[id].nameRange.start };
    const DeclId initialiser = m_builder.declare(DeclKind::Constructor, "init", nowhere);
    m_builder[initialiser].spaces = Space::Callable;
    const auto inside = m_builder.enter(initialiser);
    for (DeclId member = m_builder[members].firstDecl; member != DeclId::None; member = m_builder[member].nextInScope) {
        const Decl field = m_builder[member];
        const bool isSet = field.value != ExprId::None || field.has(DeclFlag::Optional);
        if (field.kind != DeclKind::Field || field.has(DeclFlag::Static) || (isSet && field.has(DeclFlag::ReadOnly)))
            continue;
        const std::string_view name = m_builder.text().substr(field.nameRange.start, field.nameRange.size());
        const DeclId parameter = m_builder.declare(DeclKind::Parameter, Word(name), nowhere);
        m_builder[parameter].type = field.type;
        m_builder[parameter].value = field.value;
        m_builder[parameter].flags.set(DeclFlag::Optional, isSet || field.has(DeclFlag::Open));
    }
}

DeclId Lowering::declareEntity(DeclKind kind, Word name, Node node, Node body)
{
    const DeclId id = m_builder.declare(kind, name, node.range());
    m_builder.describe(id, body, node);
    applyModifiers(id, node);
    attributes(id, node);
    return id;
}

void Lowering::applyModifiers(DeclId id, Node node)
{
    Decl& decl = m_builder[id];
    const Decl& container = m_builder[m_builder[decl.scope].owner];
    const bool inherits = container.kind == DeclKind::Interface || container.kind == DeclKind::Extension;
    decl.visibility = inherits ? container.visibility : Visibility::Internal;
    bool isLeading = true;
    for (const Node modifier : modifiersOf(node).children()) {
        isLeading = isLeading && modifier.is("attribute"_kind);
        if (isLeading) {
            const Node next = after(modifier) ? after(modifier) : after(modifier.parent());
            decl.signature.start = std::clamp(next.start(), decl.signature.start, decl.signature.end);
        }
        const std::string_view word = modifier.text();
        if (modifier.is("visibility_modifier"_kind) && !word.ends_with(')')) {
            decl.visibility = word.ends_with("private") ? Visibility::Private
                : word == "internal"                    ? Visibility::Internal
                                                        : Visibility::Public;
        } else if (modifier.is("property_modifier"_kind) && (word == "static" || word == "class")) {
            decl.flags |= DeclFlag::Static;
        } else if (modifier.is("member_modifier"_kind) && word == "override") {
            decl.flags |= DeclFlag::Override;
        }
    }
    if (!isType(decl.kind) && node.has("class"_token))
        decl.flags |= DeclFlag::Static;
}

void Lowering::attributes(DeclId id, Node node)
{
    for (const Node child : modifiersOf(node).children()) {
        if (child.is("attribute"_kind)) {
            m_builder[id].flags |= flagsOfAttribute(child);
            attribute(child);
        }
    }
}

/// A property wrapper, result builder, global actor or macro.
ExprId Lowering::attribute(Node node)
{
    if (isBuiltInAttribute(node.first().text()))
        return {};
    const ExprId named = userType(node.first());
    if (m_builder[named].kind == ExprKind::Name)
        m_builder[named].spaces |= Space::Macro;
    ExprList values;
    for (Node value = node.first().next(); value; value = value.next()) {
        const Node label = after(value).is(":"_token) ? value : Node();
        value = label ? after(after(label)) : value;
        const ExprId lowered = expression(value);
        values.push_back(label ? m_builder.key(wordOf(label), lowered) : lowered);
    }
    return m_builder.call(named, values);
}

} // namespace ontoscope::swift
