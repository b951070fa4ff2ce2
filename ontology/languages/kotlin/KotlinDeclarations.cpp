#include "ontology/languages/java/JvmLowering.h"
#include "ontology/languages/kotlin/KotlinFacts.h"
#include "ontology/languages/kotlin/KotlinLowering.h"

namespace ontoscope::kotlin {
namespace {

constexpr std::uint32_t longestShownInitialiser = 60;

/// Where the text that presents a property ends: after a short initialiser, else before it.
std::uint32_t signatureEnd(Node variable)
{
    const Node value = variable.next();
    const bool isShown = value && !value.is("getter"_kind, "setter"_kind)
        && value.range().size() <= longestShownInitialiser && !value.text().contains('\n');
    return isShown ? value.end() : variable.end();
}

} // namespace

Node receiverOf(Node declaration)
{
    for (const Node child : declaration.children()) {
        if (isTypeNode(child))
            return child;
        if (child.is("identifier"_kind, "variable_declaration"_kind, "function_value_parameters"_kind))
            break;
    }
    return {};
}

bool KotlinLowering::lowerDeclaration(Node node)
{
    switch (node.kind()) {
    case "package_header"_kind:
        lowerPackage(node);
        return true;
    case "import"_kind:
        lowerImport(node);
        return true;
    case "class_declaration"_kind:
        lowerClass(node);
        return true;
    case "object_declaration"_kind:
    case "companion_object"_kind:
        lowerObject(node);
        return true;
    case "secondary_constructor"_kind:
        lowerSecondaryConstructor(node);
        return true;
    case "enum_entry"_kind:
        lowerEnumEntry(node);
        return true;
    case "function_declaration"_kind:
        lowerFunction(node);
        return true;
    case "property_declaration"_kind:
        if (node.has("variable_declaration"_kind)
            && (m_builder.scope() == ScopeId::File || enclosingType() != DeclId::None))
            lowerProperty(node);
        else
            lowerLocal(node);
        return true;
    case "type_alias"_kind:
        lowerTypeAlias(node);
        return true;
    default:
        return false;
    }
}

std::uint32_t KotlinLowering::shapeOf(Node receiver, Node parameters)
{
    std::uint64_t shape = hashText(receiver.text());
    for (const Node parameter : parameters.children()) {
        if (parameter.is("parameter"_kind, "class_parameter"_kind))
            shape = mixHash(shape, hashText(typeIn(parameter).text()));
        else if (parameter.is("parameter_modifiers"_kind))
            shape = mixHash(shape, parameter.text().contains("vararg") ? 1 : 0);
    }
    return static_cast<std::uint32_t>(shape) | 1U;
}

ExprId KotlinLowering::lowerFunction(Node node)
{
    const Node name = node["name"];
    const Node receiver = receiverOf(node);
    const Node parameters = node.child("function_value_parameters"_kind);
    const Node body = node.child("function_body"_kind);
    const DeclId type = enclosingType();
    Modifiers modifiers = lowerModifiers(node, name);
    if (!body && m_builder[type].kind == DeclKind::Interface)
        modifiers.flags |= DeclFlag::Abstract;
    if (name.text() == "main" && (type == DeclId::None || m_builder[type].kind == DeclKind::Object))
        modifiers.flags |= DeclFlag::EntryPoint;
    modifiers.flags.set(DeclFlag::Extends, receiver && name);

    const DeclId id = declare(
        type != DeclId::None && name ? DeclKind::Method : DeclKind::Function, wordOf(name), node, modifiers, body);
    m_builder[id].shape = shapeOf(receiver, parameters);
    const ExprId literal = name ? ExprId::None : m_builder.declaration(id);
    const auto inside = m_builder.enter(id);
    lowerReceiver(id, node);
    declareContext(modifiers);
    m_labelled.push_back({ wordOf(name).text, id });
    lowerParameters(parameters);
    if (const Node result = after(node, ":"_token))
        m_builder[id].type = lowerType(result);
    else if (!body.has("="_token))
        m_builder[id].type = m_builder.builtin("kotlin.Unit");
    lowerFunctionBody(id, body);
    m_labelled.pop_back();
    return literal;
}

void KotlinLowering::lowerReceiver(DeclId id, Node declaration)
{
    const Node receiver = receiverOf(declaration);
    if (!receiver) {
        lowerTypeParameters(declaration);
        return;
    }
    const java::Header header(m_builder);
    lowerTypeParameters(declaration);
    m_builder[id].owner = lowerType(receiver);
}

void KotlinLowering::lowerFunctionBody(DeclId function, Node body)
{
    const DeclId outer = std::exchange(m_function, function);
    const ExprId value = lower(body.first());
    if (body.has("="_token) && m_builder[function].value == ExprId::None)
        m_builder.initialise(function, value);
    m_function = outer;
}

void KotlinLowering::declareContext(const Modifiers& modifiers)
{
    if (!modifiers.contextParameters)
        return;
    // Variables, as no call passes them.
    for (const Node parameter : modifiers.contextParameters.children()) {
        const DeclId id = m_builder.declare(DeclKind::Variable, bindingName(parameter.first()), parameter.range());
        m_builder[id].type = lowerType(typeIn(parameter));
    }
}

DeclId KotlinLowering::declareParameter(Node name, Range range, ExprId type, Node modifiers)
{
    const DeclId id = m_builder.declare(DeclKind::Parameter, bindingName(name), range);
    const bool isVariadic = modifiers.text().contains("vararg");
    m_builder[id].type
        = isVariadic ? m_builder.make(ExprKind::Apply, m_builder.builtin(java::arrayType), { type }) : type;
    m_builder[id].flags.set(DeclFlag::Variadic, isVariadic);
    m_builder[id].flags |= DeclFlag::ReadOnly;
    return id;
}

void KotlinLowering::lowerParameters(Node parameters)
{
    // An override inherits its defaults, and may not repeat them.
    const bool inheritsDefaults
        = hasModifier(parameters.parent(), "override") || hasModifier(parameters.parent(), "actual");
    DeclId latest {};
    for (const Node part : parameters.children()) {
        lowerAnnotationsBefore(part.start());
        if (part.is("parameter"_kind)) {
            const Node modifiers = part.previous().is("parameter_modifiers"_kind) ? part.previous() : Node();
            latest = declareParameter(part.first(), part.range(), lowerType(typeIn(part)), modifiers);
            m_builder[latest].flags.set(DeclFlag::Optional, inheritsDefaults);
        } else if (part.is("ERROR"_kind)) {
            lower(part);
        } else if (!part.is("parameter_modifiers"_kind) && latest != DeclId::None) {
            m_builder[latest].flags |= DeclFlag::Optional;
            m_builder[latest].signature.end = part.end();
            m_builder.initialise(latest, lower(part));
        }
    }
}

/// The value of `= expression`, or what `by delegate` gives.
ExprId KotlinLowering::lowerInitialiser(Node property)
{
    if (const Node delegate = property.child("property_delegate"_kind))
        return m_builder.intrinsic("delegate", lower(delegate.first()));
    return lower(after(property, "="_token));
}

void KotlinLowering::lowerProperty(Node node)
{
    const Node variable = node.child("variable_declaration"_kind);
    const Node name = variable.child("identifier"_kind);
    const Node receiver = receiverOf(node);
    const Node getter = node.child("getter"_kind);
    const DeclId type = enclosingType();
    Modifiers modifiers = lowerModifiers(node, name);
    modifiers.flags.set(DeclFlag::ReadOnly, node.has("val"_token));
    modifiers.flags.set(DeclFlag::Extends, static_cast<bool>(receiver));
    const DeclKind kind = hasModifier(node, "const") ? DeclKind::Constant : DeclKind::Property;
    const DeclId id = declare(kind, wordOf(name), node, modifiers, {});
    m_builder[id].signature.end = signatureEnd(variable);
    m_builder[id].shape = receiver ? shapeOf(receiver, {}) : 0;

    const ScopeId initialisers
        = type != DeclId::None && m_initialisers != ScopeId::None ? m_initialisers : m_builder.scope();
    const bool hasScope = receiver || getter || node.has("setter"_kind);
    const auto inside
        = m_builder.enter(hasScope ? m_builder.addScope(ScopeKind::Function, node.range(), id) : m_builder.scope());
    lowerReceiver(id, node);
    m_builder[id].type = lowerType(typeIn(variable));
    if (hasScope)
        declareContext(modifiers);
    {
        const auto around = m_builder.enter(receiver ? m_builder.scope() : initialisers);
        m_builder.initialise(id, lowerInitialiser(node));
    }
    m_labelled.push_back({ wordOf(name).text, id });
    for (const Node accessor : node.children()) {
        if (accessor.is("getter"_kind, "setter"_kind))
            lowerAccessor(id, accessor);
    }
    m_labelled.pop_back();
}

void KotlinLowering::lowerAccessor(DeclId property, Node accessor)
{
    const Node body = accessor.child("function_body"_kind);
    if (!body)
        return;
    const auto inside = m_builder.enterBlock(accessor.range());
    const ExprId value = m_builder.declaration(property);
    const ExprId written = lowerType(typeIn(accessor));
    const DeclId field = addMember(DeclKind::Variable, "field", property, ExprId::None);
    m_builder[field].value = value;
    if (accessor.is("getter"_kind)) {
        if (m_builder[property].type == ExprId::None)
            m_builder[property].type = written;
        lowerFunctionBody(property, body);
        return;
    }
    const Node name = accessor.child("identifier"_kind);
    m_builder[m_builder.declare(DeclKind::Variable, bindingName(name), name.range())].value = value;
    lower(body.first());
}

DeclId KotlinLowering::declareVariable(Node variable, Range range, ExprId value)
{
    const ExprId type = lowerType(typeIn(variable));
    const DeclId id = m_builder.declare(DeclKind::Variable, bindingName(variable.child("identifier"_kind)), range);
    m_builder[id].type = type;
    m_builder.initialise(id, value);
    return id;
}

void KotlinLowering::destructure(Node variables, ExprId value)
{
    int position = 0;
    for (const Node variable : variables.children()) {
        const std::string component = "component" + std::to_string(++position);
        declareVariable(variable, variable.range(), m_builder.call(m_builder.member(value, Word(component))));
    }
}

void KotlinLowering::lowerLocal(Node node)
{
    lowerAnnotationsBefore(node.start());
    // A variable is not in scope in its own initialiser.
    const ExprId value = lowerInitialiser(node);
    if (const Node variable = node.child("variable_declaration"_kind)) {
        const DeclId id = declareVariable(variable, node.range(), value);
        m_builder[id].flags.set(DeclFlag::ReadOnly, node.has("val"_token));
        m_builder[id].signature.end = signatureEnd(variable);
        m_builder[id].visibleFrom = node.end();
    } else {
        destructure(node.child("multi_variable_declaration"_kind), value);
    }
}

void KotlinLowering::lowerTypeAlias(Node node)
{
    const Node name = node["type"];
    const DeclId id = declare(DeclKind::TypeAlias, wordOf(name), node, lowerModifiers(node, name), {});
    const auto inside = m_builder.enter(id);
    lowerTypeParameters(node);
    m_builder[id].type = lowerType(after(node, "="_token));
}

} // namespace ontoscope::kotlin
