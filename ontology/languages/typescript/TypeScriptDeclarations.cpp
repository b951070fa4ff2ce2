#include "ontology/languages/typescript/TypeScriptLowering.h"

namespace ontoscope::typescript {
namespace {

/// A longer initialiser is left out of a signature.
constexpr std::uint32_t longestShownValue = 60;

bool isEmptyValue(Node value)
{
    return !value || value.is("null"_kind, "undefined"_kind) || (value.is("array"_kind) && !value.first());
}

} // namespace

bool Lowering::lowerDeclaration(Node node)
{
    switch (node.kind()) {
    case "lexical_declaration"_kind:
    case "variable_declaration"_kind:
    case "using_declaration"_kind:
        lowerVariables(node);
        return true;
    case "variable_declarator"_kind:
        lowerDeclarator(node, DeclKind::Variable, m_builder.scope(), node.range());
        return true;
    case "function_declaration"_kind:
    case "generator_function_declaration"_kind:
    case "function_signature"_kind:
        lowerFunctionDeclaration(node);
        return true;
    case "class_declaration"_kind:
    case "abstract_class_declaration"_kind:
        lowerClass(node, { .name = node["name"], .range = node.range(), .commented = node });
        return true;
    case "method_definition"_kind:
        lowerMethod(node, m_builder.scope(), {});
        return true;
    case "interface_declaration"_kind:
        lowerInterface(node);
        return true;
    case "type_alias_declaration"_kind:
        lowerTypeAlias(node);
        return true;
    case "enum_declaration"_kind:
        lowerEnum(node);
        return true;
    case "internal_module"_kind:
    case "module"_kind:
        if (node["name"].is("string"_kind))
            lowerAmbientModule(node);
        else
            lowerNamespace(node, node["name"]);
        return true;
    case "ambient_declaration"_kind:
        lowerAmbient(node);
        return true;
    case "import_alias"_kind:
        declareAlias(node.first(), node.range(), lowerAliasTarget(node.last()));
        return true;
    default:
        return false;
    }
}

DeclId Lowering::declare(DeclKind kind, Word name, Range range, ScopeId scope)
{
    const DeclId id = m_builder.declare(kind, name, range, scope);
    Decl& decl = m_builder[id];
    // A name is bound in its whole scope, also before its declaration.
    decl.visibleFrom = 0;
    if (kind == DeclKind::Interface || kind == DeclKind::TypeAlias || kind == DeclKind::TypeParameter)
        decl.spaces = Space::Type;
    const Scope& home = m_facts[decl.scope];
    if (m_isAmbient && home.kind != ScopeKind::File)
        decl.flags |= DeclFlag::Exported;
    if (home.kind == ScopeKind::Type && m_facts[home.owner].name == NameId::None && kind < DeclKind::Parameter) {
        if (m_holder != DeclId::None)
            decl.parent = m_holder;
        else if (isData(kind))
            decl.flags |= DeclFlag::Unlisted;
    }
    return id;
}

void Lowering::describe(DeclId id, Node body, Node commented)
{
    while (commented.parent().is("export_statement"_kind, "ambient_declaration"_kind, "expression_statement"_kind))
        commented = commented.parent();
    while (commented.previous().is("decorator"_kind))
        commented = commented.previous();
    m_builder.describe(id, body, commented);

    Decl& decl = m_builder[id];
    const std::string_view text = m_builder.text();
    if (decl.doc.isEmpty())
        decl.doc = JsDoc::commentBefore(text, commented.start());
    while (!decl.signature.isEmpty() && std::string_view(";= \n").contains(text[decl.signature.end - 1]))
        --decl.signature.end;
    const std::string_view doc = text.substr(decl.doc.start, decl.doc.size());
    if (!doc.contains('@'))
        return;
    if (doc.contains("@deprecated"))
        decl.flags |= DeclFlag::Deprecated;
    if (!m_isJavaScript || m_facts[decl.scope].kind != ScopeKind::Type)
        return;
    if (doc.contains("@override"))
        decl.flags |= DeclFlag::Override;
    if (doc.contains("@private"))
        decl.visibility = Visibility::Private;
    else if (doc.contains("@protected"))
        decl.visibility = Visibility::Protected;
}

void Lowering::describeData(DeclId id, Node value, Node commented)
{
    const bool isLong = value.range().size() > longestShownValue || value.text().contains('\n');
    describe(id, isLong ? value : Node(), commented);
}

ScopeId Lowering::hoistingScope() const
{
    ScopeId scope = m_builder.scope();
    while (m_facts[scope].kind == ScopeKind::Block)
        scope = m_facts[scope].parent;
    return scope;
}

void Lowering::lowerVariables(Node node)
{
    const bool isVar = node.is("variable_declaration"_kind);
    const DeclKind kind = isVar || node.has("let"_token) ? DeclKind::Variable : DeclKind::Constant;
    const ScopeId scope = isVar ? hoistingScope() : m_builder.scope();
    const bool isAlone = !node.first().next();
    for (const Node declarator : node.children()) {
        if (declarator.is("variable_declarator"_kind))
            lowerDeclarator(declarator, kind, scope, isAlone ? node.range() : declarator.range());
        else
            lowerStatement(declarator);
    }
}

void Lowering::lowerDeclarator(Node node, DeclKind kind, ScopeId scope, Range range)
{
    if (lowerRequireDeclarator(node, scope))
        return;
    const Node name = node["name"];
    const Node value = node["value"];
    const Node commented = node.previous() ? node : node.parent();
    const ExprId type = node["type"] ? lowerType(node["type"]) : docType(docOf(commented), "type");
    if (!name.is("identifier"_kind)) {
        lowerPattern(name, type != ExprId::None ? lowerCast(value, type) : lowerExpression(value), { kind, scope });
        return;
    }
    if (node.parent().is("variable_declaration"_kind) && m_facts[scope].kind == ScopeKind::Function
        && isData(m_facts[m_builder.declared(scope, name.text())].kind)) {
        lowerPlainAssignment(name, value, node);
        return;
    }
    bind({ .kind = kind, .name = name, .range = range, .scope = scope, .commented = commented, .type = type }, value);
}

DeclId Lowering::bind(const Naming& naming, Node value)
{
    const Node inner = value.is("parenthesized_expression"_kind) ? value.first() : value;
    if (isFunctionExpression(inner))
        return bindFunction(naming, inner);
    if (inner.is("class"_kind))
        return lowerClass(inner, naming);
    return bindData(naming, value);
}

DeclId Lowering::bindData(const Naming& naming, Node value)
{
    const DeclId id = declare(naming.kind, naming.name, naming.range, naming.scope);
    m_builder[id].type = naming.type;
    describeData(id, value, naming.commented);

    if (isExportsObject(value))
        m_objects[id] = DeclId::File;
    ExprId initial {};
    if (value.is("object"_kind)) {
        initial = lowerObject(value, id, naming.type != ExprId::None || naming.like != ExprId::None);
    } else if (m_isJavaScript && value["function"].text() == "Object.create" && naming.type == ExprId::None) {
        const ExprId prototype = lowerExpression(value);
        const DeclId object = m_objects[id] = declareObject(value.range());
        initial = m_builder.intrinsic(
            operation::spread, {}, { prototype, m_builder.instanceOf(m_builder.declaration(object)) });
    } else if (naming.kind == DeclKind::Constant && value.is("binary_expression"_kind, "call_expression"_kind)) {
        const DeclId outer = std::exchange(m_holder, m_facts[id].isEntity() ? id : DeclId::None);
        Condition condition = lowerCondition(value);
        m_holder = outer;
        initial = condition.value;
        if (!condition.whenTrue.empty() || !condition.whenFalse.empty())
            m_namedConditions[id] = std::move(condition);
    } else {
        const DeclId outer = std::exchange(m_holder, m_facts[id].isEntity() ? id : DeclId::None);
        initial = lowerExpression(value);
        m_holder = outer;
    }
    m_builder.initialise(id, initial);
    if (naming.type == ExprId::None) {
        m_builder.expect(initial, naming.like);
        if (isEmptyValue(value))
            m_assignedValues.try_emplace(id);
    }
    return id;
}

void Lowering::lowerInterface(Node node)
{
    const bool augments = m_augmented != ExprId::None;
    const DeclId id = declare(augments ? DeclKind::Extension : DeclKind::Interface, node["name"], node.range());
    if (augments)
        m_builder[id].owner = m_builder.typeMember(m_augmented, Word(node["name"].text()));
    else
        m_builder[id].flags |= DeclFlag::Partial;
    describe(id, node["body"], node);
    const auto inside = m_builder.enter(id);
    lowerTypeParameters(node["type_parameters"]);
    for (const Node base : node.child("extends_type_clause"_kind).children())
        m_builder.addBase(id, lowerType(base));
    for (const Node member : node["body"].children())
        lowerTypeMember(member);
}

void Lowering::lowerTypeAlias(Node node)
{
    const DeclId id = declare(DeclKind::TypeAlias, node["name"], node.range());
    describeData(id, node["value"], node);
    const auto inside = m_builder.enter(id);
    lowerTypeParameters(node["type_parameters"]);
    const DeclId outer = std::exchange(m_holder, id);
    const ExprId type = lowerType(node["value"]);
    m_holder = outer;
    // An alias without a type would be an associated type.
    m_builder[id].type = type != ExprId::None ? type : anyType();
}

void Lowering::lowerEnum(Node node)
{
    const DeclId id = declare(DeclKind::Enum, node["name"], node.range());
    m_builder[id].flags |= DeclFlag::Partial;
    describe(id, node["body"], node);
    const ExprId type = m_builder.declaration(id);
    const auto inside = m_builder.enter(id);
    for (const Node member : node["body"].children()) {
        const DeclId constant
            = declare(DeclKind::EnumMember, keyOf(member["name"] ? member["name"] : member), member.range());
        m_builder[constant].flags |= DeclFlag::Static;
        m_builder[constant].spaces |= Space::Type;
        m_builder[constant].type = type;
        describeData(constant, member["value"], member);
        lowerExpression(member["value"]);
    }
}

void Lowering::lowerNamespace(Node node, Node name)
{
    std::vector<Node> parts;
    for (; name.is("nested_identifier"_kind, "member_expression"_kind); name = name["object"])
        parts.insert(parts.begin(), name["property"]);
    parts.insert(parts.begin(), name);

    const auto outside = m_builder.enterBranch();
    for (const Node part : parts) {
        const DeclId id = declare(DeclKind::Namespace, part, node.range());
        if (part != parts.front())
            m_builder[id].flags |= DeclFlag::Exported;
        describe(id, node["body"], node);
        m_builder.continueIn(m_builder.addScope(ScopeKind::Namespace, node.range(), id));
    }
    const ExprId augmented = std::exchange(m_augmented, ExprId::None);
    lowerStatements(node["body"]);
    m_augmented = augmented;
}

/// In a module it adds to the module that it names; in a script it declares one.
void Lowering::lowerAmbientModule(Node node)
{
    const Word name = contentOf(node["name"]);
    const DeclId id = declare(DeclKind::Module, name, node.range());
    m_builder[id].spaces = {};
    describe(id, node["body"], node);
    if (m_isModule)
        m_augmented = withFlag(m_builder.module(name), ExprFlag::Tentative);
    else
        m_builder[id].flags |= isAmbientModuleFlag;
    if (!node["body"])
        m_builder[id].flags |= DeclFlag::Open;

    // An augmentation sees the names of its module, and those of the file around it.
    const auto inside
        = m_builder.enter(m_builder.addScope(m_isModule ? ScopeKind::Block : ScopeKind::Module, node.range(), id));
    if (m_isModule)
        m_builder.addWildcard(m_augmented);
    const bool isModule = m_isModule;
    bool isGlobalNext = false;
    for (const Node statement : node["body"].children()) {
        const bool isKeyword = statement.is("expression_statement"_kind) && statement.first().text() == "global";
        if (std::exchange(isGlobalNext, isKeyword)) {
            const auto global = m_builder.enter(m_builder.addScope(ScopeKind::Global, statement.range()));
            lowerStatements(statement);
        } else if (!isKeyword) {
            lowerStatement(statement);
        }
    }
    m_isModule = isModule;
    m_augmented = ExprId::None;
}

void Lowering::lowerAmbient(Node node)
{
    const bool wasAmbient = std::exchange(m_isAmbient, true);
    if (node.has("global"_token)) {
        const auto inside = m_builder.enter(m_builder.addScope(ScopeKind::Global, node.range()));
        lowerStatements(node.child("statement_block"_kind));
    } else {
        lowerStatement(node.first());
    }
    m_isAmbient = wasAmbient;
}

} // namespace ontoscope::typescript
