#include "ontology/languages/rust/RustLowering.h"

namespace ontoscope::rust {
namespace {

/// The trait that a standard derive implements, by its path in the stubs; else empty.
std::string_view derivedTrait(std::string_view derive)
{
    if (derive == "Debug")
        return "std.fmt.Debug";
    if (derive == "Hash")
        return "std.hash.Hash";
    for (const std::string_view inPrelude : { "Clone", "Copy", "Default", "PartialEq", "Eq", "PartialOrd", "Ord" }) {
        if (derive == inPrelude)
            return inPrelude;
    }
    return {};
}

DeclFlags inheritedBy(const Decl& parent)
{
    DeclFlags flags;
    flags.set(DeclFlag::Inactive, parent.has(DeclFlag::Inactive));
    flags.set(DeclFlag::Unlisted | inTemplate, parent.has(inTemplate));
    return flags;
}

} // namespace

ExprId Lowering::statements(Node parent)
{
    ExprId value = ExprId::None;
    for (const Node node : parent.children()) {
        const bool isStatement = node.is("expression_statement"_kind);
        value = item(node) ? ExprId::None : expression(isStatement ? node.first() : node);
        if (isStatement && node.has(";"_token))
            value = ExprId::None;
    }
    return value;
}

bool Lowering::item(Node node)
{
    switch (node.kind()) {
    case "attribute_item"_kind:
        attribute(node.first());
        break;
    case "inner_attribute_item"_kind:
        if (m_out.scope() == ScopeId::File && node.first().text() == "macro_use")
            m_out[DeclId::File].flags |= macroUse;
        break;
    case "empty_statement"_kind:
        break;
    case "let_declaration"_kind:
        let(node);
        break;
    case "mod_item"_kind:
        moduleItem(node);
        break;
    case "foreign_mod_item"_kind:
        statements(node["body"]);
        break;
    case "struct_item"_kind:
        dataType(node, DeclKind::Struct);
        break;
    case "union_item"_kind:
        dataType(node, DeclKind::Union);
        break;
    case "enum_item"_kind:
        dataType(node, DeclKind::Enum);
        break;
    case "trait_item"_kind:
        trait(node);
        break;
    case "impl_item"_kind:
        implementation(node);
        break;
    case "type_item"_kind:
    case "associated_type"_kind:
        alias(node);
        break;
    case "const_item"_kind:
    case "static_item"_kind:
        constant(node);
        break;
    case "function_item"_kind:
    case "function_signature_item"_kind:
        function(node);
        break;
    case "use_declaration"_kind:
        useDeclaration(node);
        break;
    case "extern_crate_declaration"_kind:
        externCrateItem(node);
        break;
    case "macro_definition"_kind:
        macroDefinition(node);
        break;
    default:
        return false;
    }
    return true;
}

void Lowering::attribute(Node node)
{
    if (isBuiltInAttribute(node.first()))
        return;
    // It may be a helper that a derive reads, and no macro at all.
    const Override tentative(m_isTentative, true);
    path(node.first(), Space::Macro, Role::Call);
}

void Lowering::moduleItem(Node node)
{
    const Attributes attributes = attributesOf(node);
    const Node body = node["body"];
    const DeclId id = declareItem(DeclKind::Module, node, body, attributes);
    m_out[id].spaces = Space::Type;
    if (!body) {
        const ExprId target = marked(flagged(m_out.module(word(node["name"])), moduleFile));
        if (target != ExprId::None)
            m_out[target].operand = m_out.name(Word(attributes.path));
        m_out[id].value = target;
        return;
    }
    if (const Range doc = innerDoc(body); m_out[id].doc.isEmpty() && !doc.isEmpty())
        m_out[id].doc = at(doc);
    const Override inherited(m_inherited, inheritedBy(m_out[id]));
    const auto inside = m_out.enter(id);
    flagged(m_out.module(Word(attributes.path)), moduleFolder);
    statements(body);
}

void Lowering::dataType(Node node, DeclKind kind)
{
    const Attributes attributes = attributesOf(node);
    const Node body = node["body"];
    const bool isTuple = body.is("ordered_field_declaration_list"_kind);
    const DeclId id = declareItem(kind, node, isTuple ? Node() : body, attributes);
    if (!body)
        m_out[id].flags |= unitStruct;
    else if (!isTuple)
        m_out[id].spaces = Space::Type;
    for (const Node list : attributes.derives)
        derives(id, list);

    const Override self(m_self, id);
    const auto inside = m_out.enter(id);
    generics(node);
    if (isTuple)
        unnamedFields(id, body);
    else
        fields(body);
}

void Lowering::derives(DeclId type, Node list)
{
    const Override tentative(m_isTentative, true);
    ExprId prefix = ExprId::None;
    for (const Node token : list.children()) {
        const bool isLast = !token.nextNode().is("::"_token);
        const Spaces spaces = isLast ? Space::Macro : Space::Type;
        const ExprId use = prefix == ExprId::None ? flagged(name(token, spaces, Role::Type), pathHead)
                                                  : member(prefix, token, spaces, Role::Type);
        prefix = isLast ? ExprId::None : use;
        if (!isLast)
            continue;
        if (const std::string_view standard = derivedTrait(token.text()); !standard.empty()) {
            m_out.addBase(type, m_out.builtin(standard));
        } else {
            m_out[type].flags |= DeclFlag::Open;
            openScope();
        }
    }
}

void Lowering::fields(Node list)
{
    for (const Node node : list.children()) {
        if (node.is("enum_variant"_kind)) {
            variant(node);
        } else if (node.is("field_declaration"_kind)) {
            const DeclId id = declareItem(DeclKind::Field, node, {}, attributesOf(node));
            m_out[id].spaces = Space::Value;
            m_out[id].type = type(node["type"]);
        } else if (!node.is("attribute_item"_kind)) {
            expression(node);
        }
    }
}

/// They are the parameters of a variant; a struct has them as fields, and as the parameters of a constructor.
void Lowering::unnamedFields(DeclId owner, Node list)
{
    ExprList types;
    for (const Node node : list.all("type"))
        types.push_back(type(node));
    const Range range = at(list);
    if (m_out[owner].kind == DeclKind::Struct) {
        std::size_t position = 0;
        for (const Node node : list.all("type")) {
            const std::string number = std::to_string(position);
            const DeclId id = m_out.declare(DeclKind::Field, Word(number), at(node));
            m_out[id].spaces = Space::Value;
            m_out[id].type = types[position++];
        }
        owner = m_out.declare(DeclKind::Constructor, {}, range);
        m_out[owner].flags |= DeclFlag::Synthetic;
    }
    const auto inside = m_out.enter(owner);
    for (const ExprId parameterType : types) {
        const DeclId id = m_out.declare(DeclKind::Parameter, {}, range);
        m_out[id].type = parameterType;
    }
}

void Lowering::variant(Node node)
{
    Attributes attributes = attributesOf(node);
    attributes.hasMacro = false;
    const Node body = node["body"];
    const bool hasNames = body.is("field_declaration_list"_kind);
    const DeclId id = declareItem(DeclKind::EnumMember, node, hasNames ? body : Node(), attributes);
    m_out[id].flags |= DeclFlag::Static;
    m_out[id].spaces |= Space::Type;
    expression(node["value"]);
    if (hasNames) {
        const auto inside = m_out.enter(id);
        fields(body);
    } else if (body) {
        unnamedFields(id, body);
    }
}

void Lowering::trait(Node node)
{
    const DeclId id = declareItem(DeclKind::Trait, node, node["body"], attributesOf(node));
    m_out[id].spaces = Space::Type;
    const Override self(m_self, id);
    const Override inherited(m_inherited, inheritedBy(m_out[id]));
    const auto inside = m_out.enter(id);
    generics(node);
    addBounds(id, node["bounds"]);
    statements(node["body"]);
}

void Lowering::implementation(Node node)
{
    const Attributes attributes = attributesOf(node);
    const DeclId id = bindName(DeclKind::Extension, word(node["type"]), node["type"], node);
    m_out[id].flags |= attributes.flags;
    noteConditions(id, attributes);
    m_out[id].doc = attributes.doc.isEmpty() ? Range() : at(attributes.doc);
    if (const Node body = node["body"])
        m_out[id].signature = at(Range { node.start(), body.previousNode().end() });

    const Override self(m_self, id);
    const Override inherited(m_inherited, inheritedBy(m_out[id]));
    const auto inside = m_out.enter(id);
    if (attributes.hasMacro)
        openScope();
    typeParameters(node["type_parameters"]);
    m_out[id].owner = type(node["type"]);
    const Node subject = node["type"].is("reference_type"_kind) ? node["type"]["type"] : node["type"];
    m_out[id].flags.set(blanketImpl, m_out.declared(m_out.scope(), subject.text()) != DeclId::None);
    if (const ExprId implemented = type(node["trait"]); implemented != ExprId::None && !node.has("!"_token))
        m_out.addBase(id, implemented);
    for (const Node predicate : node.child("where_clause"_kind).children())
        wherePredicate(predicate);
    statements(node["body"]);
}

void Lowering::alias(Node node)
{
    const DeclId id = declareItem(DeclKind::TypeAlias, node, {}, attributesOf(node));
    m_out[id].spaces = Space::Type;
    const auto inside = m_out.enter(id);
    generics(node);
    addBounds(id, node["bounds"]);
    m_out[id].type = type(node["type"]);
}

void Lowering::constant(Node node)
{
    const bool isMutable = node.has("mutable_specifier"_kind);
    const Node equals = node["value"].range().size() > 60 ? node.child("="_token) : Node();
    const DeclId id
        = declareItem(isMutable ? DeclKind::Variable : DeclKind::Constant, node, equals, attributesOf(node));
    m_out[id].flags |= DeclFlag::Static;
    m_out[id].flags.set(DeclFlag::ReadOnly, !isMutable);
    m_out[id].type = type(node["type"]);
    const ExprId value = expression(node["value"]);
    m_out.initialise(id, value);
    if (m_macro == "thread_local") {
        const ExprId key = m_out.builtin("std.thread.LocalKey");
        m_out[id].type = m_out.make(ExprKind::Apply, key, { m_out[id].type });
    }
}

void Lowering::function(Node node)
{
    const Attributes attributes = attributesOf(node);
    const Scope home = m_out[m_out.scope()];
    const bool isMember = home.kind == ScopeKind::Type;
    const Node body = node["body"];
    const DeclId id = declareItem(isMember ? DeclKind::Method : DeclKind::Function, node, body, attributes);
    DeclFlags flags;
    flags.set(DeclFlag::Async, node.child("function_modifiers"_kind).has("async"_token));
    flags.set(DeclFlag::EntryPoint, home.kind == ScopeKind::File && node["name"].text() == "main");
    if (isMember) {
        const Node list = node["parameters"];
        const Decl& owner = m_out[home.owner];
        flags.set(DeclFlag::Static, !list.has("self_parameter"_kind) && !list.first()["pattern"].is("self"_kind));
        flags.set(DeclFlag::Abstract, !body && owner.kind == DeclKind::Trait);
        flags.set(DeclFlag::Override, owner.kind == DeclKind::Extension && owner.bases != ListId::None);
        // After a dot, a field and a method of one name are told apart by the call.
        m_out[id].spaces = Space::Callable;
    }
    m_out[id].flags |= flags;
    proceduralMacro(id, attributes);

    const Override loops(m_loops, {});
    const auto inside = m_out.enter(id);
    // An attribute macro may bind names of its own in the body.
    if (attributes.hasMacro)
        openScope();
    generics(node);
    parameters(node["parameters"]);
    const Node result = node["return_type"];
    m_out[id].type = result ? type(result) : m_out.make(ExprKind::Tuple, {}, {});
    const ExprId value = block(body);
    if (result)
        returned(value);
}

void Lowering::proceduralMacro(DeclId function, const Attributes& attributes)
{
    if (attributes.isProceduralMacro)
        m_out[function].spaces |= Space::Macro;
    if (attributes.derivedMacro) {
        const DeclId id = declare(DeclKind::Macro, attributes.derivedMacro, attributes.derivedMacro.parent().parent());
        m_out[id].doc = m_out[function].doc;
    }
}

void Lowering::parameters(Node list)
{
    for (const Node node : list.nodes()) {
        if (node.isComment() || (!node.isNamed() && !node.is("_"_token)))
            continue;
        if (node.is("self_parameter"_kind)) {
            useLabel(node.child("lifetime"_kind));
            parameter(node, node.child("self"_kind), node.has("&"_token) ? borrowed(selfType()) : selfType());
        } else if (node.is("parameter"_kind)) {
            parameter(node, node["pattern"], type(node["type"]));
        } else if (node.is("variadic_parameter"_kind)) {
            const DeclId id = declare(DeclKind::Parameter, node["pattern"], node);
            m_out[id].flags |= DeclFlag::Variadic;
        } else if (list.is("closure_parameters"_kind)) {
            parameter(node, node, ExprId::None);
        } else if (!node.is("attribute_item"_kind)) {
            parameter(node, {}, type(node));
        }
    }
}

void Lowering::parameter(Node whole, Node pattern, ExprId type)
{
    if (pattern.is("mut_pattern"_kind))
        pattern = pattern.last();
    const bool isNamed = pattern.is("identifier"_kind, "self"_kind);
    const DeclId id = declare(DeclKind::Parameter, isNamed ? pattern : Node(), whole);
    m_out[id].type = type;
    m_out[id].flags.set(DeclFlag::Receiver, pattern.is("self"_kind));
    if (!isNamed && pattern.isNamed())
        this->pattern(pattern, m_out.declaration(id), { .visibleFrom = at(whole).end });
}

} // namespace ontoscope::rust
