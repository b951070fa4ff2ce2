#include "ontology/languages/csharp/CSharpLowering.h"

namespace ontoscope::csharp {
namespace {

/// A longer initialiser is left out of a signature.
constexpr std::uint32_t longestShownValue = 60;

/// Of the type as it is written, layout apart.
std::uint64_t hashType(std::uint64_t seed, Node type)
{
    for (const char byte : type.text()) {
        if (byte != ' ' && byte != '\n' && byte != '\t')
            seed = mixHash(seed, static_cast<unsigned char>(byte));
    }
    return mixHash(seed, 0);
}

Word nameOfFunction(Node node)
{
    switch (node.kind()) {
    case "operator_declaration"_kind:
        return node["operator"];
    case "conversion_operator_declaration"_kind:
        return node.has("implicit"_token) ? node.child("implicit"_token) : node.child("explicit"_token);
    default:
        return node.child("this"_token);
    }
}

Node bodyOf(Node node)
{
    for (const Node body : { node["body"], node["accessors"], node["value"] }) {
        if (body)
            return body;
    }
    return node.child(";"_token);
}

bool hasCode(Node node)
{
    return node["body"] || node["value"] || node["accessors"].first()["body"];
}

} // namespace

void Lowering::field(Node node)
{
    const Node variables = node.child("variable_declaration"_kind);
    const bool isEvent = node.is("event_field_declaration"_kind);
    const DeclKind kind = isEvent    ? DeclKind::Property
        : hasModifier(node, "const") ? DeclKind::Constant
                                     : DeclKind::Field;
    const ExprId declared = type(variables["type"]);
    DeclId first {};
    for (const Node declarator : variables.children()) {
        if (!declarator.is("variable_declarator"_kind))
            continue;
        const Node name = declarator["name"];
        const Node value = initialValueOf(declarator);
        const DeclId id = m_builder.declare(kind, wordOf(name), node.range());
        m_builder.describe(id, {}, node);
        m_builder[id].signature.end = value.range().size() > longestShownValue ? name.end() : declarator.end();
        applyModifiers(id, node);
        if (first == DeclId::None) {
            first = id;
            attributes(node, id);
        } else {
            m_builder[id].range.start = declarator.start();
            m_builder[id].flags |= m_builder[first].flags;
        }
        if (declarator.next())
            m_builder[id].range.end = declarator.end();
        m_builder[id].flags.set(specialForm, isEvent);
        m_builder[id].type = declared;
        limitCalls(id, variables["type"]);
        arguments(declarator.child("bracketed_argument_list"_kind));
        initialiser(id, value);
    }
}

void Lowering::property(Node node)
{
    const DeclId id = declareEntity(DeclKind::Property, wordOf(node["name"]), node, bodyOf(node));
    m_builder[id].flags.set(specialForm, node.is("event_declaration"_kind));
    m_builder[id].type = type(node["type"]);
    limitCalls(id, node["type"]);
    explicitInterface(id, node);
    if (hasModifier(node, "partial") && !hasCode(node))
        m_builder[id].flags |= DeclFlag::Forward;
    accessors(id, node);
    if (const Node value = node["value"]; !value.is("arrow_expression_clause"_kind))
        initialiser(id, value);
}

/// A call passes over a member that cannot be a delegate: `list.Count()` is not the property.
void Lowering::limitCalls(DeclId id, Node type)
{
    if (type.is("predefined_type"_kind, "array_type"_kind))
        m_builder[id].spaces = Space::Value;
}

void Lowering::initialiser(DeclId id, Node value)
{
    if (!value)
        return;
    const auto block = m_builder.enterBlock(value.range());
    m_builder.initialise(id, expression(value));
}

void Lowering::explicitInterface(DeclId id, Node node)
{
    const Node interface = node.child("explicit_interface_specifier"_kind).first();
    if (interface) {
        type(interface);
        m_builder[id].flags |= explicitImplementation | DeclFlag::Override;
        m_builder[id].shape = static_cast<std::uint32_t>(hashType(m_builder[id].shape, interface));
    }
    if (m_builder[m_builder[m_builder[id].scope].owner].kind == DeclKind::Interface && !hasCode(node))
        m_builder[id].flags |= DeclFlag::Abstract;
}

void Lowering::accessors(DeclId id, Node node)
{
    const auto lowerAccessor = [&](Node accessor, Node body, bool takesValue) {
        const Range nowhere { accessor.start(), accessor.start() };
        const DeclId function = m_builder.declare(DeclKind::Function, {}, accessor.range());
        const auto inside = m_builder.enter(function);
        if (takesValue) {
            const DeclId value = m_builder.declare(DeclKind::Parameter, "value", nowhere);
            m_builder[value].type = m_builder[id].type;
        } else {
            m_builder[function].type = m_builder[id].type;
        }
        // The keyword for the backing field; older code uses the word for fields of its own.
        if (body.text().contains("field") && m_builder.declaredAround("field") == DeclId::None) {
            const DeclId backing = m_builder.declare(DeclKind::Variable, "field", nowhere);
            m_builder[backing].type = m_builder[id].type;
        }
        functionBody(body);
    };
    bool isWritable = false;
    for (const Node accessor : node["accessors"].children()) {
        attributes(accessor);
        const bool takesValue = accessor["name"].text() != "get";
        isWritable = isWritable || takesValue;
        if (const Node body = accessor["body"])
            lowerAccessor(accessor, body, takesValue);
    }
    if (const Node value = node["value"]; value.is("arrow_expression_clause"_kind))
        lowerAccessor(value, value, false);
    m_builder[id].flags.set(DeclFlag::ReadOnly, !isWritable);
}

void Lowering::function(Node node)
{
    const bool isConstructor = node.is("constructor_declaration"_kind);
    const bool isRunByRuntime
        = node.is("destructor_declaration"_kind) || (isConstructor && hasModifier(node, "static"));
    const DeclKind kind = node.is("local_function_statement"_kind) ? DeclKind::Function
        : isConstructor && !isRunByRuntime                         ? DeclKind::Constructor
                                                                   : DeclKind::Method;
    const Word name = node["name"] ? wordOf(node["name"]) : nameOfFunction(node);
    const Node initializer = node.child("constructor_initializer"_kind);
    const DeclId id = m_builder.declare(kind, name, node.range());
    m_builder.describe(id, initializer ? initializer : bodyOf(node), node);
    applyModifiers(id, node);
    if (isConstructor || isRunByRuntime)
        m_builder[id].spaces = {};
    if (isRunByRuntime || (name.text == "Main" && m_builder[id].has(DeclFlag::Static)))
        m_builder[id].flags |= DeclFlag::EntryPoint;
    if (!hasCode(node) && hasModifier(node, "partial"))
        m_builder[id].flags |= DeclFlag::Forward;

    const auto inside = m_builder.enter(id);
    attributes(node, id);
    const std::uint32_t arity = typeParameters(node);
    const Node result = node["returns"] ? node["returns"] : node["type"];
    m_builder[id].type = type(result);
    const std::uint64_t shape = mixHash(parameters(node["parameters"]), arity);
    m_builder[id].shape
        = static_cast<std::uint32_t>(node.is("conversion_operator_declaration"_kind) ? hashType(shape, result) : shape);
    explicitInterface(id, node);
    if (hasModifier(node["parameters"].first(), "this")) {
        for (const DeclId receiver : m_builder.facts().declaredIn(m_builder.scope())) {
            if (m_builder[receiver].has(DeclFlag::Receiver))
                m_builder[id].owner = m_builder[receiver].type;
        }
        m_builder[id].flags |= DeclFlag::Extends;
    }
    constructorInitializer(initializer);
    if (node.is("indexer_declaration"_kind))
        accessors(id, node);
    else
        functionBody(node["body"]);
}

void Lowering::constructorInitializer(Node node)
{
    if (!node)
        return;
    const ExprList values = arguments(node.child("argument_list"_kind));
    ExprId constructed = m_builder.selfType();
    if (node.has("base"_token))
        constructed = m_builder.intrinsic(operation::baseClass, m_builder.make(ExprKind::Self));
    m_builder.call(constructed, values);
}

std::uint32_t Lowering::parameters(Node list, bool areImplied)
{
    std::uint64_t shape = 1;
    Node restType;
    for (const Node node : list.children()) {
        if (node.is("attribute_list"_kind)) {
            for (const Node child : node.children())
                attribute(child, {});
        } else if (node.isField("type")) {
            restType = node;
        } else if (node.isField("name")) {
            const Range range { restType ? restType.start() : node.start(), node.end() };
            const DeclId id = parameter(node, restType, range, areImplied);
            m_builder[id].flags |= DeclFlag::Variadic;
            shape = hashType(shape, restType);
        } else if (node.is("parameter"_kind)) {
            attributes(node);
            const DeclId id = parameter(node["name"], node["type"], node.range(), areImplied);
            m_builder[id].flags.set(DeclFlag::Receiver, hasModifier(node, "this"));
            if (node.has("="_token)) {
                m_builder[id].flags |= DeclFlag::Optional;
                m_builder.initialise(id, expression(node.last()));
            }
            shape = hashType(hashType(shape, node["type"]), node.child("modifier"_kind));
        }
    }
    return static_cast<std::uint32_t>(shape);
}

DeclId Lowering::parameter(Node name, Node declared, Range range, bool isImplied)
{
    const ExprId lowered = type(declared);
    const DeclId id = m_builder.declare(DeclKind::Parameter, wordOf(name), range);
    m_builder[id].type = lowered;
    m_builder[id].flags.set(DeclFlag::Synthetic, isImplied);
    return id;
}

void Lowering::functionBody(Node body)
{
    if (body.is("block"_kind))
        statement(body);
    else if (body)
        addReturn(expression(body.is("arrow_expression_clause"_kind) ? operandOf(body) : body));
}

} // namespace ontoscope::csharp
