#include "ontology/languages/cpp/lowering/CppLowering.h"

namespace ontoscope::cpp {
namespace {

bool isCast(std::string_view word)
{
    return word == "static_cast" || word == "dynamic_cast" || word == "reinterpret_cast" || word == "const_cast";
}

bool givesTruth(Node operation)
{
    return operation.is("=="_token, "!="_token, "<"_token, ">"_token, "<="_token, ">="_token, "&&"_token, "||"_token,
        "and"_token, "or"_token, "!"_token, "not"_token);
}

} // namespace

ExprId Lowering::lowerExpression(Node node)
{
    switch (node.kind()) {
    case "identifier"_kind:
        // `(Type) *pointer` and `Type * name` may have been read as products.
        return name(node,
            node.parent().is("parenthesized_expression"_kind) || node.nextNode().is("*"_token) ? ordinarySpaces
                                                                                               : valueSpaces);
    case "field_identifier"_kind:
    case "namespace_identifier"_kind:
        return tentative(name(node, ordinarySpaces));
    case "qualified_identifier"_kind:
    case "template_function"_kind:
        return lowerPath(node, ordinarySpaces, Role::Read);
    case "this"_kind:
        return m_builder.intrinsic("this", m_builder.make(ExprKind::Self));
    case "number_literal"_kind:
        if (const Omission* operand = node.text() == "0" ? omissionFrom(node.start()) : nullptr;
            operand != nullptr && operand->range.start == node.start())
            return lowerLoose(operand->tokens);
        return numberLiteral(node.text());
    case "concatenated_string"_kind:
        lowerChildren(node);
        return stringLiteral();
    case "string_literal"_kind:
    case "raw_string_literal"_kind:
        if (node.text().starts_with('L'))
            return m_builder.intrinsic("address", m_builder.literal("wchar_t"));
        return stringLiteral();
    case "user_defined_literal"_kind: {
        const std::string function = "operator\"\"" + std::string(node.last().text());
        return m_builder.call(name(Word(function), Space::Callable), { lower(node.first()) });
    }
    case "char_literal"_kind:
        return m_builder.literal(node.text().starts_with('L') ? "wchar_t" : "char");
    case "true"_kind:
    case "false"_kind:
    case "null"_kind:
        if (node.text()[0] < 'a' || !m_isCpp)
            tentative(name(node, valueSpaces));
        return node.is("null"_kind) ? m_builder.make(ExprKind::Null) : m_builder.literal("bool");
    case "call_expression"_kind:
        return lowerCall(node);
    case "field_expression"_kind:
        return lowerField(node);
    case "subscript_expression"_kind: {
        const ExprId operand = lower(node["argument"]);
        const ExprList indices = node["indices"] ? lowerArguments(node["indices"]) : ExprList { lower(node["index"]) };
        return m_builder.intrinsic("operator[]", operand, indices);
    }
    case "pointer_expression"_kind:
        return m_builder.intrinsic(node.firstNode().is("&"_token) ? "address" : "dereference", lower(node["argument"]));
    case "unary_expression"_kind: {
        const ExprId operand = lower(node["argument"]);
        return givesTruth(node.firstNode()) ? m_builder.literal("bool") : operand;
    }
    case "binary_expression"_kind:
        return lowerBinary(node);
    case "assignment_expression"_kind:
    case "update_expression"_kind:
        return lowerAssignment(node);
    case "conditional_expression"_kind: {
        const ExprId condition = lower(node["condition"]);
        const ExprId consequence = node["consequence"] ? lower(node["consequence"]) : condition;
        return m_builder.intrinsic("either", {}, { consequence, lower(node["alternative"]) });
    }
    case "parenthesized_expression"_kind:
    case "comma_expression"_kind:
    case "expression_statement"_kind: {
        ExprId last {};
        for (const Node child : node.children())
            last = lower(child);
        if (node.is("expression_statement"_kind))
            noteLocalMacro(last, node.range());
        return last;
    }
    case "cast_expression"_kind: {
        const ExprId type = lowerType(node["type"], ordinarySpaces);
        lower(node["value"]);
        return m_builder.instanceOf(type);
    }
    case "compound_literal_expression"_kind:
        return lowerConstruction(lowerType(node["type"]), node["value"]);
    case "new_expression"_kind: {
        lowerArguments(node["placement"]);
        const ExprId type = lowerType(node["type"]);
        lower(node["declarator"]);
        return m_builder.intrinsic("address", lowerConstruction(type, node["arguments"]));
    }
    case "initializer_list"_kind:
        return lowerInitialiserList(node, {});
    case "lambda_expression"_kind:
        return lowerLambda(node);
    case "parameter_pack_expansion"_kind:
        return m_builder.make(ExprKind::Spread, lower(node["pattern"]));
    case "co_await_expression"_kind:
        return m_builder.impliedCall(lower(node["argument"]), "await_resume");
    case "offsetof_expression"_kind:
        member(m_builder.instanceOf(lowerType(node["type"])), node["member"], Space::Value);
        return m_builder.literal("unsigned long");
    case "sizeof_expression"_kind:
        // The operand may be a type, though the grammar takes a lone name for a value.
        if (const Node inner = node["value"].is("identifier"_kind) ? node["value"] : node["value"].first();
            inner.is("identifier"_kind) && !inner.next() && !node["value"].is("field_expression"_kind))
            name(inner, ordinarySpaces);
        else
            lowerChildren(node);
        return m_builder.literal("unsigned long");
    default:
        lowerChildren(node);
        return ExprId::None;
    }
}

ExprId Lowering::lowerCall(Node node)
{
    const Node function = node["function"];
    if (function.is("template_function"_kind) && isCast(function["name"].text())) {
        const ExprId type = lowerType(function["arguments"].first());
        lowerArguments(node["arguments"]);
        return m_builder.instanceOf(type);
    }
    // `(Type)(value)` reads as a call.
    if (function.text() == "typeof" && m_isCpp)
        return m_builder.call(lowerTypeName(function, typeSpaces), lowerArguments(node["arguments"]));
    const bool mayCast = function.is("parenthesized_expression"_kind) && function.first().is("identifier"_kind);
    const ExprId callee = mayCast                   ? name(function.first(), ordinarySpaces)
        : function.is("identifier"_kind) && m_isCpp ? name(function, ordinarySpaces)
                                                    : lower(function);
    const ExprList arguments = lowerArguments(node["arguments"]);
    const ExprId call = m_builder.call(callee, arguments);
    // Values are not followed, so the index of `get<1>(tuple)` is read here.
    const Node last = lastName(function);
    const std::string_view index = last["arguments"].first().text();
    if (last["name"].text() != "get" || arguments.size() != 1 || index.size() != 1 || index[0] < '0' || index[0] > '9')
        return call;
    const ExprId item
        = m_builder.tupleItem(m_builder.intrinsic("parts", arguments[0]), static_cast<std::uint32_t>(index[0] - '0'));
    return m_builder.make(ExprKind::FirstKnown, {}, { call, item });
}

ExprList Lowering::lowerArguments(Node list)
{
    ExprList arguments;
    // A macro's argument may be a type.
    const bool mayTakeTypes = list.parent()["function"].is("identifier"_kind);
    for (const Node argument : list.children()) {
        arguments.push_back(
            mayTakeTypes && argument.is("identifier"_kind) ? name(argument, ordinarySpaces) : lower(argument));
    }
    return arguments;
}

ExprId Lowering::lowerField(Node node)
{
    const ExprId receiver = lower(node["argument"]);
    const Node field = node["field"];
    if (node["operator"].is(".*"_token))
        return lowerPath(field, valueSpaces, Role::Read);
    if (field.is("qualified_identifier"_kind))
        return lowerPath(field, Space::Value, Role::Read);
    const ExprId result = lowerPath(field, Space::Value, Role::Read, receiver, true);
    const ExprId id = m_builder[result].kind == ExprKind::Apply ? m_builder[result].operand : result;
    if (id != ExprId::None && node["operator"].is("->"_token))
        m_builder[id].flags |= throughArrow;
    return result;
}

ExprId Lowering::lowerBinary(Node node)
{
    const ExprId left = lower(node["left"]);
    const ExprId right = lower(node["right"]);
    const Node operation = node["operator"];
    if (givesTruth(operation))
        return m_builder.literal("bool");
    switch (operation.kind()) {
    case "+"_token:
        return m_builder.intrinsic("operator+", left, { right });
    case "-"_token:
        return m_builder.intrinsic("operator-", left, { right });
    case "*"_token:
        return m_builder.intrinsic("operator*", left, { right });
    case "/"_token:
        return m_builder.intrinsic("operator/", left, { right });
    case "|"_token:
        return m_isCpp ? m_builder.intrinsic("operator|", left, { right }) : left;
    default:
        return left;
    }
}

ExprId Lowering::lowerAssignment(Node node)
{
    const ExprId target = lower(node["left"] ? node["left"] : node["argument"]);
    m_builder.setRole(target, Role::Write);
    if (const Node right = node["right"])
        m_builder.expect(lower(right), target);
    return target;
}

ExprId Lowering::lowerConstruction(ExprId type, Node arguments)
{
    // Parentheses after a variable's name have been turned into braces.
    if (arguments.is("initializer_list"_kind) && m_text.substr(arguments.start()).starts_with('{'))
        return lowerInitialiserList(arguments, type);
    const ExprList items = lowerArguments(arguments);
    return m_builder[type].kind == ExprKind::Pointer ? m_builder.instanceOf(type)
                                                     : m_builder.make(ExprKind::Call, type, items);
}

ExprId Lowering::lowerInitialiserList(Node node, ExprId type)
{
    ExprList items;
    bool isAllLiterals = true;
    for (const Node item : node.children()) {
        catchUp(item.start());
        isAllLiterals &= item.is("number_literal"_kind);
        items.push_back(item.is("initializer_pair"_kind) ? lowerDesignated(item.first(), item["value"]) : lower(item));
    }
    // Tables of numbers can be very long, and name nothing.
    constexpr std::size_t longestKeptTable = 16;
    if (isAllLiterals && items.size() > longestKeptTable)
        items.clear();
    return m_builder.make(ExprKind::Record, type, items);
}

/// `.a[1].b = value` is read as `.a = { { .b = value } }`.
ExprId Lowering::lowerDesignated(Node designator, Node value)
{
    const bool isField = designator.is("field_designator"_kind, "field_identifier"_kind);
    if (!isField)
        lowerChildren(designator);
    const Node next = designator.next();
    const ExprId inner = next.isField("designator")
        ? m_builder.make(ExprKind::Record, {}, { lowerDesignated(next, value) })
        : lower(value);
    if (!isField)
        return inner;
    const Node word = designator.first() ? designator.first() : designator;
    if (macroParameter(word.text()) != DeclId::None)
        return member({}, word, Space::Value);
    return marked(m_builder.key(restored(word), inner));
}

ExprId Lowering::lowerLambda(Node node)
{
    std::vector<std::pair<Node, ExprId>> captures;
    for (const Node capture : node["captures"].children()) {
        if (capture.is("lambda_capture_initializer"_kind))
            captures.emplace_back(capture["left"], lower(capture["right"]));
        else
            lower(capture);
    }
    const DeclId id = declare(DeclKind::Function, {}, node.range());
    const ExprId lambda = m_builder.declaration(id);
    describe(id, node["body"].start());
    const auto inside = m_builder.enter(id);
    for (const auto& [word, value] : captures)
        m_builder[declare(DeclKind::Variable, word, word.parent().range())].value = value;
    for (const Node parameter : node["template_parameters"].children())
        lowerTemplateParameter(parameter);
    lower(node["constraint"]);
    lowerSignature(id, node["declarator"]);
    lower(node["body"]);
    return lambda;
}

ExprId Lowering::numberLiteral(std::string_view text)
{
    const bool isHexadecimal = text.contains('x') || text.contains('X');
    if (text.find_first_of(isHexadecimal ? ".pP" : ".eE") != std::string_view::npos)
        return m_builder.literal(text.ends_with('f') || text.ends_with('F') ? "float" : "double");
    const bool isUnsigned = text.contains('u') || text.contains('U');
    if (text.contains('l') || text.contains('L'))
        return m_builder.literal(isUnsigned ? "unsigned long" : "long");
    return m_builder.literal(isUnsigned ? "unsigned int" : "int");
}

ExprId Lowering::stringLiteral()
{
    if (m_string == ExprId::None)
        m_string = m_builder.intrinsic("address", m_builder.literal("char"));
    return m_string;
}

} // namespace ontoscope::cpp
