#include "ontology/languages/csharp/CSharpLowering.h"

#include <algorithm>
#include <array>

namespace ontoscope::csharp {
namespace {

/// A debug build for a current .NET.
bool isDefinedByDefault(std::string_view symbol)
{
    if (symbol.ends_with("_OR_GREATER"))
        return symbol.starts_with("NETCOREAPP")
            || (symbol.starts_with("NET") && symbol.contains("_0_OR") && !symbol.starts_with("NETSTANDARD"));
    return symbol == "DEBUG" || symbol == "TRACE" || symbol == "NET" || symbol == "NETCOREAPP";
}

bool canFollow(char before, char last, std::string_view first)
{
    const std::string_view boundaries = ";{}]:";
    if (last == ',')
        return before == ',' || before == '{' || before == '(' || before == '[';
    return first != "else" && first != "catch" && first != "finally" && boundaries.contains(before)
        && boundaries.contains(last);
}

constexpr ConditionalCode::Dialect conditionals { isDefinedByDefault, canFollow };

DeclKind typeKindOf(Node node)
{
    if (node.is("interface_declaration"_kind))
        return DeclKind::Interface;
    if (node.is("enum_declaration"_kind))
        return DeclKind::Enum;
    return node.has("struct"_token) ? DeclKind::Struct : DeclKind::Class;
}

DeclFlags flagsOfAttribute(std::string_view name)
{
    static constexpr std::array<std::string_view, 9> tests { "Fact", "Theory", "Test", "TestCase", "TestCaseSource",
        "TestMethod", "DataTestMethod", "UnityTest", "Benchmark" };
    static constexpr std::array<std::string_view, 15> hooks { "ModuleInitializer", "UnmanagedCallersOnly", "SetUp",
        "TearDown", "OneTimeSetUp", "OneTimeTearDown", "TestInitialize", "TestCleanup", "HttpGet", "HttpPost",
        "HttpPut", "HttpPatch", "HttpDelete", "RuntimeInitializeOnLoadMethod", "MenuItem" };
    if (name.ends_with("Attribute"))
        name.remove_suffix(std::string_view("Attribute").size());
    if (name == "CompleteStub")
        return DeclFlag::Complete;
    if (name == "Obsolete")
        return DeclFlag::Deprecated;
    if (std::ranges::contains(tests, name))
        return DeclFlag::Test;
    return std::ranges::contains(hooks, name) ? DeclFlag::EntryPoint : DeclFlags();
}

DeclFlags flagsOfModifier(std::string_view modifier)
{
    switch (hashText(modifier)) {
    case hashText("static"):
        return DeclFlag::Static;
    case hashText("const"):
        return DeclFlag::Static | DeclFlag::ReadOnly;
    case hashText("readonly"):
        return DeclFlag::ReadOnly;
    case hashText("abstract"):
        return DeclFlag::Abstract;
    case hashText("override"):
        return DeclFlag::Override;
    case hashText("async"):
        return DeclFlag::Async;
    case hashText("file"):
        return fileLocal;
    default:
        return {};
    }
}

} // namespace

void prepare(std::string& text)
{
    ConditionalCode(text, conditionals).blank(text);
    // The grammar reads `a + b?.c` as `(a + b)?.c`. The lowering finds the marks again in the original text.
    for (std::size_t at = text.find('?', 1); at < text.size() - std::min<std::size_t>(text.size(), 2);
        at = text.find('?', at + 1)) {
        const bool isMember = text[at + 1] == '.' && (text[at + 2] < '0' || text[at + 2] > '9');
        const bool isElement = text[at + 1] == '[' && !std::string_view("],").contains(text[at + 2])
            && !std::string_view(" \t\n?").contains(text[at - 1]);
        if (isMember || isElement)
            text[at] = ' ';
    }
}

Lowering::Lowering(FactsBuilder& builder)
    : m_builder(builder)
    , m_conditionals(builder.text(), conditionals)
{
}

void Lowering::lowerFile(Node root)
{
    declarations(root);
    markInactive();
}

void Lowering::markInactive()
{
    for (const DeclId id : m_builder.facts().decls()) {
        if (id != DeclId::File && m_conditionals.isInactive(m_builder[id].nameRange.start))
            m_builder[id].flags |= DeclFlag::Inactive;
    }
    for (const ExprId id : m_builder.facts().exprs()) {
        if (m_builder[id].isUse() && m_conditionals.isInactive(m_builder[id].offset))
            m_builder[id].flags |= inInactiveArm;
    }
}

Word Lowering::wordOf(Node identifier)
{
    if (!identifier.text().starts_with('@'))
        return identifier;
    return Word(identifier.text().substr(1), { identifier.start() + 1, identifier.end() });
}

bool Lowering::hasModifier(Node node, std::string_view modifier)
{
    for (const Node child : node.children()) {
        if (child.is("modifier"_kind) && child.text() == modifier)
            return true;
    }
    return false;
}

void Lowering::declarations(Node list)
{
    for (const Node node : list.children()) {
        if (!node.is("using_directive"_kind))
            flushUsings();
        if (!declaration(node))
            statement(node);
    }
    flushUsings();
}

bool Lowering::declaration(Node node)
{
    switch (node.kind()) {
    case "using_directive"_kind:
        usingDirective(node);
        break;
    case "namespace_declaration"_kind: {
        const auto inside = m_builder.enter(namespaceScope(node["name"], node.range()));
        declarations(node["body"]);
        break;
    }
    case "file_scoped_namespace_declaration"_kind:
        m_builder.continueIn(namespaceScope(node["name"], { node.start(), m_builder[DeclId::File].range.end }));
        break;
    case "global_statement"_kind:
        topLevelStatement(node);
        break;
    case "global_attribute"_kind:
        for (const Node child : node.children())
            attribute(child, {});
        break;
    case "class_declaration"_kind:
    case "struct_declaration"_kind:
    case "interface_declaration"_kind:
    case "record_declaration"_kind:
    case "enum_declaration"_kind:
        typeDeclaration(node);
        break;
    case "enum_member_declaration"_kind:
        enumMember(node);
        break;
    case "delegate_declaration"_kind:
        delegateDeclaration(node);
        break;
    case "extension_declaration"_kind:
        extensionBlock(node);
        break;
    case "field_declaration"_kind:
    case "event_field_declaration"_kind:
        field(node);
        break;
    case "property_declaration"_kind:
    case "event_declaration"_kind:
        property(node);
        break;
    case "method_declaration"_kind:
    case "constructor_declaration"_kind:
    case "destructor_declaration"_kind:
    case "operator_declaration"_kind:
    case "conversion_operator_declaration"_kind:
    case "indexer_declaration"_kind:
    case "local_function_statement"_kind:
        function(node);
        break;
    case "extern_alias_directive"_kind: {
        const DeclId id = m_builder.declare(DeclKind::Import, wordOf(node["name"]), node.range());
        m_builder[id].value = m_builder.make(ExprKind::Root);
        break;
    }
    case "preproc_region"_kind:
    case "preproc_endregion"_kind:
    case "preproc_pragma"_kind:
    case "preproc_line"_kind:
    case "ignored_directive"_kind:
        break;
    default:
        return false;
    }
    return true;
}

void Lowering::usingDirective(Node node)
{
    ExprId target = type(node.last());
    m_builder.setRole(target, Role::Import);
    if (!node["name"] && !node.has("static"_token))
        target = m_builder.intrinsic(operation::usedNamespace, target);
    const bool isGlobal = node.has("global"_token);
    if (const Node alias = node["name"]) {
        const DeclId id = m_builder.declare(DeclKind::Import, wordOf(alias), node.range());
        m_builder[id].value = target;
        m_builder[id].spaces = Space::Type;
        m_builder[id].flags.set(DeclFlag::Exported, isGlobal);
    } else if (isGlobal) {
        // No other using directive of the project bears on it.
        for (ExprId part = target; part != ExprId::None; part = m_builder[part].operand)
            m_builder[part].flags |= ExprFlag::InWildcard;
        m_builder.addReexport(target);
    } else if (m_conditionals.isInactive(node.start()) || node.last().text().starts_with("System")) {
        m_lateUsings.push_back(target);
    } else {
        m_builder.addWildcard(target);
    }
}

void Lowering::flushUsings()
{
    for (const ExprId source : m_lateUsings)
        m_builder.addWildcard(source);
    m_lateUsings.clear();
}

ScopeId Lowering::namespaceScope(Node name, Range range)
{
    const bool isQualified = name.is("qualified_name"_kind);
    const auto outer = m_builder.enter(isQualified ? namespaceScope(name["qualifier"], range) : m_builder.scope());
    const DeclId id = m_builder.declare(DeclKind::Namespace, wordOf(isQualified ? name["name"] : name), range);
    m_builder[id].spaces = Space::Type;
    m_builder[id].signature.end = name.end();
    return m_builder.addScope(ScopeKind::Namespace, range, id);
}

void Lowering::topLevelStatement(Node node)
{
    if (m_topLevel == DeclId::None) {
        m_topLevel = m_builder.declare(DeclKind::Function, {}, node.range());
        const auto inside = m_builder.enter(m_topLevel);
        const DeclId arguments = m_builder.declare(DeclKind::Parameter, "args", { node.start(), node.start() });
        m_builder[arguments].type = arrayOf(m_builder.builtin("string"));
    }
    const auto inside = m_builder.enter(m_topLevel);
    m_builder[m_topLevel].range.end = m_builder[m_builder.scope()].range.end = node.end();
    statements(node);
}

void Lowering::typeDeclaration(Node node)
{
    const DeclId id = m_builder.declare(typeKindOf(node), wordOf(node["name"]), node.range());
    m_builder.describe(id, node["body"], node);
    applyModifiers(id, node);
    m_builder[id].spaces = Space::Type;
    m_builder[id].flags.set(positional, node.is("record_declaration"_kind));
    // A source generator or a designer may write another part.
    if (hasModifier(node, "partial") || node.has("partial"_token))
        m_builder[id].flags |= DeclFlag::Partial | DeclFlag::Open;
    const auto inside = m_builder.enter(id);
    attributes(node, id);
    const std::uint32_t arity = typeParameters(node);
    m_builder[id].shape
        = m_builder[id].has(fileLocal) ? syntaxHash(m_builder.text(), true) * arityModulus + arity : arity;
    if (const Node list = node.child("parameter_list"_kind))
        primaryConstructor(id, node, list);
    if (m_builder[id].kind != DeclKind::Enum)
        baseList(id, node.child("base_list"_kind));
    declarations(node["body"]);
}

void Lowering::baseList(DeclId id, Node list)
{
    ExprId base {};
    for (const Node child : list.children()) {
        const bool isConstructed = child.is("primary_constructor_base_type"_kind);
        if (!child.is("argument_list"_kind)) {
            base = type(isConstructed ? child["type"] : child);
            m_builder.addBase(id, base);
        }
        if (const Node given = isConstructed ? child.last() : child; given.is("argument_list"_kind)) {
            const auto block = m_builder.enterBlock(given.range());
            const ExprList values = arguments(given);
            m_builder.call(m_builder.make(ExprKind::TypeOf, m_builder.instanceOf(base)), values);
        }
    }
}

/// Each written parameter is a member (a record's property, else a captured value), with an implied twin that calls
/// see.
void Lowering::primaryConstructor(DeclId id, Node node, Node list)
{
    const DeclId constructor = m_builder.declare(DeclKind::Constructor, Word(wordOf(node["name"]).text), list.range());
    m_builder[constructor].spaces = {};
    {
        const auto inside = m_builder.enter(constructor);
        m_builder[constructor].shape = parameters(list, true);
    }
    const bool isRecord = m_builder[id].has(positional);
    for (DeclId twin = m_builder[m_builder[constructor].inner].firstDecl; twin != DeclId::None;
        twin = m_builder[twin].nextInScope) {
        const Decl given = m_builder[twin];
        if (given.kind != DeclKind::Parameter)
            continue;
        const DeclId member = m_builder.declare(isRecord ? DeclKind::Property : DeclKind::Parameter,
            Word(m_builder.text().substr(given.nameRange.start, given.nameRange.size()), given.nameRange), given.range);
        m_builder[twin].nameRange.end = given.nameRange.start;
        m_builder[member].type = given.type;
        if (!isRecord) {
            m_builder[member].flags |= DeclFlag::Local;
            m_builder[member].visibility = Visibility::Private;
            m_builder[member].shape = 1;
        }
    }
}

void Lowering::enumMember(Node node)
{
    const DeclId id = declareEntity(DeclKind::EnumMember, wordOf(node["name"]), node, {});
    m_builder[id].spaces = Space::Value;
    m_builder[id].flags |= DeclFlag::Static;
    expression(node["value"]);
}

/// A class that is built from a function, and called through `Invoke`.
void Lowering::delegateDeclaration(Node node)
{
    const Word name = wordOf(node["name"]);
    const DeclId id = declareEntity(DeclKind::Class, name, node, node.child(";"_token));
    m_builder[id].spaces = Space::Type;
    m_builder[id].flags |= specialForm;
    const auto inside = m_builder.enter(id);
    m_builder[id].shape = typeParameters(node);
    {
        const DeclId invoke = m_builder.declare(DeclKind::Method, "Invoke", { name.range.start, node.end() });
        const auto signature = m_builder.enter(invoke);
        m_builder[invoke].type = type(node["type"]);
        parameters(node["parameters"]);
    }
    const Range nowhere { name.range.start, name.range.start };
    const DeclId constructor = m_builder.declare(DeclKind::Constructor, Word(name.text), nowhere);
    m_builder[constructor].spaces = {};
    const ExprId self = m_builder.selfType();
    const auto signature = m_builder.enter(constructor);
    const DeclId target = m_builder.declare(DeclKind::Parameter, "target", nowhere);
    m_builder[target].type = self;
}

void Lowering::extensionBlock(Node node)
{
    const Node receiver = node.child("receiver_parameter"_kind);
    const auto block = m_builder.enterBlock(node.range());
    attributes(node);
    typeParameters(node);
    const ExprId owner = type(receiver["type"]);
    if (const Node name = receiver["name"])
        declareLocal(name, owner, {});
    declarations(node.child("extension_body"_kind));
    for (const DeclId id : m_builder.facts().declaredIn(m_builder.scope())) {
        Decl& member = m_builder[id];
        if (member.kind == DeclKind::Method || member.kind == DeclKind::Property) {
            member.flags.set(DeclFlag::Local, false);
            member.flags.set(DeclFlag::Extends, !member.has(DeclFlag::Static));
            member.owner = owner;
        }
    }
}

std::uint32_t Lowering::typeParameters(Node node)
{
    std::uint32_t count = 0;
    for (const Node parameter : node.child("type_parameter_list"_kind).children()) {
        attributes(parameter);
        const DeclId id = m_builder.declare(DeclKind::TypeParameter, wordOf(parameter["name"]), parameter.range());
        m_builder[id].spaces = Space::Type;
        ++count;
    }
    for (const Node clause : count > 0 ? node.children() : Node().children()) {
        if (!clause.is("type_parameter_constraints_clause"_kind))
            continue;
        m_builder.typeName(wordOf(clause.first()));
        const DeclId id = m_builder.declared(m_builder.scope(), wordOf(clause.first()).text);
        for (const Node constraint : clause.children()) {
            const ExprId bound = type(constraint["type"]);
            if (id != DeclId::None && bound != ExprId::None)
                m_builder.addBase(id, bound);
            if (id != DeclId::None && (constraint.has("struct"_token) || constraint.has("unmanaged"_token)))
                m_builder[id].flags |= specialForm;
        }
    }
    return count;
}

DeclId Lowering::declareEntity(DeclKind kind, Word name, Node node, Node body)
{
    const DeclId id = m_builder.declare(kind, name, node.range());
    m_builder.describe(id, body, node);
    applyModifiers(id, node);
    attributes(node, id);
    return id;
}

void Lowering::applyModifiers(DeclId id, Node node)
{
    Decl& decl = m_builder[id];
    const DeclKind container = m_builder[m_builder[decl.scope].owner].kind;
    const bool isTopLevel = container == DeclKind::Namespace || m_builder[decl.scope].kind == ScopeKind::File;
    const bool isOpenToAll = container == DeclKind::Interface || container == DeclKind::Enum;
    decl.visibility = isOpenToAll ? Visibility::Public : isTopLevel ? Visibility::Internal : Visibility::Private;
    bool isProtected = false;
    for (const Node child : node.nodes()) {
        if (child.is("attribute_list"_kind) || (child.isComment() && child.start() == decl.signature.start))
            decl.signature.start = std::min(child.nextNode().start(), decl.signature.end);
        if (!child.is("modifier"_kind))
            continue;
        const std::string_view modifier = child.text();
        decl.flags |= flagsOfModifier(modifier);
        isProtected = isProtected || modifier == "protected";
        if (modifier == "public")
            decl.visibility = Visibility::Public;
        else if (modifier == "internal")
            decl.visibility = Visibility::Internal;
        else if (modifier == "private" || modifier == "file")
            decl.visibility = Visibility::Private;
    }
    if (isProtected && !hasModifier(node, "internal"))
        decl.visibility = Visibility::Protected;
    else if (isProtected)
        decl.visibility = Visibility::Internal;
}

void Lowering::attributes(Node node, DeclId id)
{
    for (Node list = node.first(); list.is("attribute_list"_kind); list = list.next()) {
        for (const Node child : list.children())
            attribute(child, id);
    }
}

void Lowering::attribute(Node node, DeclId id)
{
    const ExprId attributeType = type(node["name"]);
    if (attributeType == ExprId::None)
        return;
    const bool isGeneric = m_builder[attributeType].kind == ExprKind::Apply;
    const ExprId name = isGeneric ? m_builder[attributeType].operand : attributeType;
    m_builder[name].flags |= attributeName;
    if (id != DeclId::None)
        m_builder[id].flags |= flagsOfAttribute(m_builder.facts().nameOf(name).text);

    ExprList values;
    for (const Node given : node.child("attribute_argument_list"_kind).children()) {
        const Node assigned = given.last().is("assignment_expression"_kind) ? given.last() : Node();
        if (assigned || given.has("="_token)) {
            const Word property = wordOf(assigned ? assigned["left"] : given["name"]);
            m_builder.member(m_builder.instanceOf(attributeType), property, Space::Value, Role::Write);
            expression(assigned ? assigned["right"] : given.last());
        } else {
            values.push_back(argument(given));
        }
    }
    m_builder.call(attributeType, values);
}

} // namespace ontoscope::csharp
