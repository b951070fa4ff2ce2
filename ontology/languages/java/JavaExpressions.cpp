#include "ontology/languages/java/JavaFacts.h"
#include "ontology/languages/java/JavaLowering.h"
#include "ontology/languages/java/JvmLowering.h"

namespace ontoscope::java {
namespace {

constexpr Spaces ambiguous = Space::Value | Space::Type;

/// Whether a dotted name that starts here goes on, through lower-case parts only, to what looks like a type.
bool leadsToType(Node node)
{
    for (Node access = node.parent(); access.is("field_access"_kind); access = access.parent()) {
        if (const std::string_view part = access["field"].text(); !looksLikePackage(part))
            return !part.empty();
    }
    return false;
}

} // namespace

ExprId JavaLowering::lower(Node node)
{
    switch (node.kind()) {
    case NodeKind::None:
        return ExprId::None;
    case "identifier"_kind:
        return m_builder.name(node);
    case "this"_kind:
        return m_builder.make(ExprKind::Self);
    case "super"_kind:
        return m_builder.make(ExprKind::Super);
    case "expression_statement"_kind:
        lowerChildren(node);
        return ExprId::None;
    case "parenthesized_expression"_kind:
        return lower(node.first());
    case "field_access"_kind:
        return lowerFieldAccess(node, Space::Value);
    case "method_invocation"_kind:
        return lowerInvocation(node);
    case "object_creation_expression"_kind:
        return lowerCreation(node);
    case "array_creation_expression"_kind:
        return lowerArrayCreation(node);
    case "array_initializer"_kind:
        return m_builder.intrinsic("array", {}, lowerArguments(node));
    case "array_access"_kind: {
        const ExprId array = lower(node["array"]);
        lower(node["index"]);
        return m_builder.intrinsic("element", array);
    }
    case "lambda_expression"_kind:
        return lowerLambda(node);
    case "method_reference"_kind:
        return lowerMethodReference(node);
    case "assignment_expression"_kind:
    case "update_expression"_kind:
        return lowerAssignment(node);
    case "binary_expression"_kind:
    case "unary_expression"_kind:
    case "instanceof_expression"_kind:
        return lowerOperator(node);
    case "cast_expression"_kind:
        return lowerCast(node);
    case "ternary_expression"_kind:
        return lowerTernary(node);
    case "switch_expression"_kind:
        return lowerSwitch(node);
    case "class_literal"_kind: {
        const ExprId type = lowerType(node.first());
        return m_builder.instanceOf(m_builder.make(ExprKind::Apply, m_builder.builtin("java.lang.Class"), { type }));
    }
    case "annotation"_kind:
    case "marker_annotation"_kind:
        return lowerAnnotation(node);
    case "type_identifier"_kind:
    case "scoped_type_identifier"_kind:
    case "generic_type"_kind:
    case "array_type"_kind:
    case "annotated_type"_kind:
        return lowerType(node);
    default:
        break;
    }
    if (lowerStatement(node) || lowerDeclaration(node))
        return ExprId::None;
    lowerChildren(node);
    return lowerLiteral(node);
}

ExprId JavaLowering::lowerLiteral(Node node)
{
    switch (node.kind()) {
    case "string_literal"_kind:
        return m_builder.literal(stringType);
    case "character_literal"_kind:
        return m_builder.literal("builtin.char");
    case "true"_kind:
    case "false"_kind:
        return m_builder.literal("builtin.boolean");
    case "null_literal"_kind:
        return m_builder.make(ExprKind::Null);
    case "decimal_integer_literal"_kind:
    case "hex_integer_literal"_kind:
    case "octal_integer_literal"_kind:
    case "binary_integer_literal"_kind:
        return m_builder.literal(
            node.text().ends_with('l') || node.text().ends_with('L') ? "builtin.long" : "builtin.int");
    case "decimal_floating_point_literal"_kind:
    case "hex_floating_point_literal"_kind:
        return m_builder.literal(
            node.text().ends_with('f') || node.text().ends_with('F') ? "builtin.float" : "builtin.double");
    default:
        return ExprId::None;
    }
}

/// What stands before a dot: a value, a type or a package.
ExprId JavaLowering::lowerOperand(Node node)
{
    const bool isAccess = node.is("field_access"_kind) && node["field"].is("identifier"_kind);
    if (!isAccess && !node.is("identifier"_kind))
        return lower(node);
    const ExprId id = isAccess ? lowerFieldAccess(node, ambiguous) : m_builder.name(node, ambiguous);
    if (id != ExprId::None) {
        const std::string_view name = m_builder.facts().nameOf(id).text;
        m_builder[id].role = roleOfQualifier(name);
        m_builder[id].flags.set(qualifierFlag, looksLikePackage(name) && leadsToType(node));
    }
    return id;
}

/// The object of a field access or of a call, `Outer.super` included.
ExprId JavaLowering::lowerReceiver(Node node)
{
    const Node object = node["object"];
    if (object.next().is("super"_kind))
        return m_builder.intrinsic("super", lowerOperand(object));
    return lowerOperand(object);
}

ExprId JavaLowering::lowerFieldAccess(Node node, Spaces spaces)
{
    const ExprId object = lowerReceiver(node);
    const Node field = node["field"];
    return field.is("this"_kind) ? m_builder.intrinsic("this", object) : m_builder.member(object, field, spaces);
}

ExprId JavaLowering::lowerInvocation(Node node)
{
    ExprId callee {};
    if (node["object"]) {
        const ExprId object = lowerReceiver(node);
        callee = m_builder.member(object, node["name"], Space::Callable);
        callee = applyTypeArguments(callee, node["type_arguments"]);
    } else {
        callee = m_builder.name(node["name"], Space::Callable);
    }
    return m_builder.call(callee, lowerArguments(node["arguments"]));
}

ExprList JavaLowering::lowerArguments(Node arguments)
{
    ExprList values;
    for (const Node argument : arguments.children())
        values.push_back(lower(argument));
    return values;
}

ExprId JavaLowering::lowerCreation(Node node)
{
    const Node written = node["type"];
    const Node typeArguments = written.child("type_arguments"_kind);
    ExprId outer {};
    for (Node part = node.first(); part && part != written; part = part.next()) {
        const ExprId value = lower(part);
        if (part == node.firstNode())
            outer = value;
    }
    // In `outer.new Inner()`, the class is a member of the object's.
    const ExprId type = node.firstNode().is("new"_token)
        ? lowerType(written)
        : applyTypeArguments(m_builder.typeMember(outer, typeArguments ? written.first() : written), typeArguments);
    const ExprId creation = m_builder.call(type, lowerArguments(node["arguments"]));
    const Node body = node.child("class_body"_kind);
    if (!body)
        return creation;

    m_builder.setRole(type, Role::Base);
    const bool isInferred = typeArguments && !typeArguments.first();
    const DeclId subclass = lowerAnonymousClass(isInferred ? m_builder.make(ExprKind::TypeOf, creation) : type, body);
    return isInferred ? creation : m_builder.instanceOf(m_builder.declaration(subclass));
}

ExprId JavaLowering::lowerArrayCreation(Node node)
{
    ExprId type = lowerType(node["type"]);
    for (const Node dimensions : node.all("dimensions"))
        type = withDimensions(type, dimensions);
    const ExprId array = m_builder.instanceOf(type);
    m_builder.expect(lower(node["value"]), array);
    return array;
}

void JavaLowering::lowerConstructorCall(Node node)
{
    lower(node["object"]);
    lowerChildren(node["type_arguments"]);
    const Node keyword = node["constructor"];
    const ExprId constructors = m_builder.member(lower(keyword), keyword, Space::Callable);
    if (constructors != ExprId::None)
        m_builder[constructors].flags |= constructorFlag | ExprFlag::Tentative;
    m_builder.call(constructors, lowerArguments(node["arguments"]));
}

ExprId JavaLowering::lowerLambda(Node node)
{
    const DeclId id = m_builder.declare(DeclKind::Function, {}, node.range());
    const ExprId lambda = m_builder.declaration(id);
    const auto inside = m_builder.enter(id);
    const auto declareInferred = [this](Node name) {
        m_builder[m_builder.declare(DeclKind::Parameter, bindingName(name), name.range())].spaces = Space::Value;
    };
    const Node parameters = node["parameters"];
    if (parameters.is("formal_parameters"_kind)) {
        lowerParameters(parameters);
    } else if (parameters.is("identifier"_kind)) {
        declareInferred(parameters);
    } else {
        for (const Node name : parameters.children())
            declareInferred(name);
    }
    const Node body = node["body"];
    if (body.is("block"_kind))
        m_builder[id].flags.set(voidLambdaFlag, !body.last().is("throw_statement"_kind, "while_statement"_kind));
    else if (!body.is("method_invocation"_kind, "object_creation_expression"_kind, "assignment_expression"_kind,
                 "update_expression"_kind))
        m_builder[id].flags |= valueLambdaFlag;
    m_builder.addReturn(lower(body));
    return lambda;
}

ExprId JavaLowering::lowerMethodReference(Node node)
{
    const Node source = node.first();
    const bool isTypeName = source.is("type_identifier"_kind, "scoped_type_identifier"_kind);
    const std::string_view qualified
        = source.is("scoped_type_identifier"_kind, "field_access"_kind) ? source.last().text() : "";
    ExprId operand {};
    if (qualified == "super" || qualified == "this")
        operand = m_builder.intrinsic(qualified, lowerTypeName(source.first(), Space::Type));
    else
        operand = isTypeName ? lowerTypeName(source, ambiguous) : lowerOperand(source);
    lowerChildren(node.child("type_arguments"_kind));
    const Node keyword = node.child("new"_token);
    const Node name = node.last() != source ? node.last() : Node();
    const ExprId method = m_builder.member(operand, keyword ? keyword : name, Space::Callable, Role::Call);
    if (keyword && method != ExprId::None)
        m_builder[method].flags |= constructorFlag | ExprFlag::Tentative;
    return addReference(m_builder, method, node.range());
}

ExprId JavaLowering::lowerAssignment(Node node)
{
    const ExprId target = lower(node.first());
    m_builder.setRole(target, Role::Write);
    m_builder.expect(lower(node["right"]), target);
    return m_builder.instanceOf(m_builder.make(ExprKind::TypeOf, target));
}

ExprId JavaLowering::lowerOperator(Node node)
{
    const Node symbol = node["operator"];
    if (!symbol || symbol.is("!"_token, "&&"_token, "||"_token)) {
        const bool binds = bindsWhen(node, true) || bindsWhen(node, false);
        const auto inside
            = m_builder.enter(binds ? m_builder.addScope(ScopeKind::Block, node.range()) : m_builder.scope());
        if (symbol || node.is("instanceof_expression"_kind))
            return lowerCondition(node);
    }
    const ExprList operands = lowerArguments(node);
    if (operands.empty())
        return ExprId::None;
    if (symbol.is("=="_token, "!="_token, "<"_token, ">"_token, "<="_token, ">="_token))
        return m_builder.literal("builtin.boolean");
    if (symbol.is("<<"_token, ">>"_token, ">>>"_token))
        return m_builder.intrinsic("promote", {}, { operands.front() });
    const ExprId string = m_builder.literal(stringType);
    if (operands.front() == string || operands.back() == string)
        return string;
    return m_builder.intrinsic("promote", {}, operands);
}

ExprId JavaLowering::lowerCast(Node node)
{
    const Node value = node["value"];
    // The grammar reads `(a) + b` as a cast, which only a primitive type would make it.
    if (node.first().is("type_identifier"_kind) && (value.text().starts_with('+') || value.text().starts_with('-'))) {
        const ExprId left = m_builder.name(node.first());
        lower(value);
        return left;
    }
    ExprList types;
    for (Node type = node.first(); type && type != value; type = type.next())
        types.push_back(lowerType(type));
    const ExprId result
        = m_builder.instanceOf(types.size() == 1 ? types.front() : m_builder.make(ExprKind::Intersection, {}, types));
    const ExprId operand = lower(value);
    if (value.is("lambda_expression"_kind, "method_reference"_kind, "parenthesized_expression"_kind))
        m_builder.expect(operand, result);
    return result;
}

ExprId JavaLowering::lowerTernary(Node node)
{
    const Node condition = node["condition"];
    const bool binds = bindsWhen(condition, true) || bindsWhen(condition, false);
    const auto inside = m_builder.enter(binds ? m_builder.addScope(ScopeKind::Block, node.range()) : m_builder.scope());
    lowerCondition(condition);
    const ExprId consequence = lower(node["consequence"]);
    const ExprId alternative = lower(node["alternative"]);
    return m_builder.intrinsic("common", {}, { consequence, alternative });
}

} // namespace ontoscope::java
