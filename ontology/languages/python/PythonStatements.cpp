#include "ontology/languages/python/PythonLowering.h"

namespace ontoscope::python {
namespace {

bool leavesBlock(Node body)
{
    return body.last().is(
        "return_statement"_kind, "raise_statement"_kind, "continue_statement"_kind, "break_statement"_kind);
}

bool expectsMissingName(Node tryStatement)
{
    for (const Node clause : tryStatement.children()) {
        const std::string_view caught = clause["value"].text();
        if (clause.is("except_clause"_kind)
            && (caught.empty() || caught.contains("ImportError") || caught.contains("ModuleNotFoundError")
                || caught.contains("NameError") || caught.contains("AttributeError") || caught == "Exception"))
            return true;
    }
    return false;
}

} // namespace

void Lowering::block(Node node)
{
    for (const Node child : node.children())
        statement(child);
}

void Lowering::statement(Node node)
{
    switch (node.kind()) {
    case "function_definition"_kind:
        return function(node, {});
    case "class_definition"_kind:
        return classDefinition(node, {});
    case "decorated_definition"_kind: {
        const Decoration decoration = decorators(node);
        const Node definition = node["definition"];
        return definition.is("class_definition"_kind) ? classDefinition(definition, decoration)
                                                      : function(definition, decoration);
    }
    case "import_statement"_kind:
        return importStatement(node);
    case "import_from_statement"_kind:
        return importFrom(node);
    case "future_import_statement"_kind:
        return;
    case "type_alias_statement"_kind:
        return typeAlias(node);
    case "return_statement"_kind:
        return m_builder.addReturn(expression(node.first()));
    case "global_statement"_kind:
    case "nonlocal_statement"_kind:
        for (const Node name : node.children()) {
            (node.is("global_statement"_kind) ? m_frame->globals : m_frame->nonlocals).push_back(name.text());
            m_builder[identifier(name)].flags |= ExprFlag::Tentative;
        }
        return;
    case "assert_statement"_kind:
        expressions(node);
        return assume(node.first(), true);
    case "with_statement"_kind:
        for (const Node item : node.child("with_clause"_kind).children())
            withItem(item, node.has("async"_token));
        return block(node["body"]);
    case "if_statement"_kind:
    case "for_statement"_kind:
    case "while_statement"_kind:
    case "try_statement"_kind:
    case "match_statement"_kind:
        return compound(node);
    case "block"_kind:
    case "else_clause"_kind:
    case "finally_clause"_kind:
    case "ERROR"_kind:
        return block(node);
    default:
        expression(node);
    }
}

void Lowering::compound(Node node)
{
    const std::size_t earlier = m_assignments.size();
    if (node.is("if_statement"_kind)) {
        ifStatement(node);
    } else if (node.is("try_statement"_kind)) {
        tryStatement(node);
    } else if (node.is("match_statement"_kind)) {
        ExprList subjects;
        for (const Node subject : node.all("subject"))
            subjects.push_back(expression(subject));
        const ExprId subject = subjects.size() == 1 ? subjects.front() : m_builder.make(ExprKind::Tuple, {}, subjects);
        for (const Node clause : node["body"].children())
            matchCase(clause, subject);
    } else {
        const auto loop = m_builder.enterBranch();
        if (node.is("for_statement"_kind))
            assign(node["left"], elementOf(expression(node["right"]), node.has("async"_token)));
        expression(node["condition"]);
        assume(node["condition"], true);
        block(node["body"]);
        block(node["alternative"]);
    }

    // The branches join: what any of them assigned may or may not hold.
    for (const Assignment& assigned : std::span(m_assignments).subspan(earlier)) {
        const Decl& variable = m_builder[assigned.variable];
        ExprId joined {};
        if (variable.kind == DeclKind::Parameter && variable.type == ExprId::None && assigned.value != ExprId::None)
            joined = m_builder.make(ExprKind::Union, {}, { m_builder.declaration(assigned.variable), assigned.value });
        m_builder.refine(assigned.target, joined);
    }
}

void Lowering::ifStatement(Node node)
{
    const Node condition = node["condition"];
    expression(condition);
    {
        const auto branch = m_builder.enterBranch();
        assume(condition, true);
        block(node["consequence"]);
    }
    {
        const auto otherwise = m_builder.enterBranch();
        assume(condition, false);
        for (const Node clause : node.all("alternative")) {
            expression(clause["condition"]);
            {
                const auto branch = m_builder.enterBranch();
                assume(clause["condition"], true);
                block(clause.is("else_clause"_kind) ? clause["body"] : clause["consequence"]);
            }
            assume(clause["condition"], false);
        }
    }
    if (leavesBlock(node["consequence"]))
        assume(condition, false);
    else if (const Node alternative = node["alternative"];
        alternative.is("else_clause"_kind) && leavesBlock(alternative["body"]))
        assume(condition, true);
}

void Lowering::assume(Node condition, bool holds)
{
    if (condition.is("parenthesized_expression"_kind, "not_operator"_kind)) {
        assume(condition.first(), holds != condition.is("not_operator"_kind));
    } else if (condition.is("boolean_operator"_kind) && condition.has("and"_token) == holds) {
        assume(condition["left"], holds);
        assume(condition["right"], holds);
    } else if (condition.is("call"_kind)) {
        if (const auto test = m_typeTests.find(condition.start()); test != m_typeTests.end()) {
            const auto [subject, tested] = test->second;
            m_builder.refine(subject, m_builder.intrinsic(holds ? "narrow" : "exclude", subject, { tested }));
        }
    }
}

void Lowering::withItem(Node item, bool isAsync)
{
    Node value = item["value"];
    if (value.is("parenthesized_expression"_kind))
        value = value.first();
    if (!value.is("as_pattern"_kind)) {
        expression(value);
        return;
    }
    const ExprId entered = m_builder.impliedCall(expression(value.first()), isAsync ? "__aenter__" : "__enter__");
    assign(value["alias"].first(), isAsync ? m_builder.intrinsic("await", entered) : entered);
}

void Lowering::tryStatement(Node node)
{
    const bool outer = m_mayFail;
    m_mayFail |= expectsMissingName(node);
    block(node["body"]);
    for (Node clause = node["body"].next(); clause; clause = clause.next()) {
        const auto branch = m_builder.enterBranch();
        if (clause.is("except_clause"_kind))
            exceptClause(clause);
        else
            statement(clause);
    }
    m_mayFail = outer;
}

void Lowering::exceptClause(Node clause)
{
    ExprId caught {};
    for (const Node child : clause.children()) {
        if (child.is("block"_kind))
            block(child);
        else if (child.is("as_pattern"_kind))
            assign(child["alias"].first(), m_builder.intrinsic("narrow", {}, { expression(child.first()) }));
        else if (child.isField("alias"))
            assign(child, m_builder.intrinsic("narrow", {}, { caught }));
        else
            caught = expression(child);
    }
}

void Lowering::matchCase(Node clause, ExprId subject)
{
    const auto branch = m_builder.enterBranch();
    const bool isSequence = clause.has(","_token);
    for (std::uint32_t index = 0; const Node child : clause.children()) {
        if (child.is("case_pattern"_kind))
            pattern(child, isSequence ? m_builder.tupleItem(subject, index++) : subject);
        else
            statement(child);
    }
}

void Lowering::pattern(Node node, ExprId value)
{
    switch (node.kind()) {
    case "identifier"_kind:
        return assign(node, value);
    case "dotted_name"_kind:
        if (!node.first().next())
            return assign(node.first(), value);
        dottedType(node, {});
        return;
    case "class_pattern"_kind:
        return classPattern(node, value);
    case "as_pattern"_kind: {
        pattern(node.first(), value);
        const auto test = m_typeTests.find(node.start());
        return assign(node.last(),
            test != m_typeTests.end() ? m_builder.intrinsic("narrow", value, { test->second.second }) : value);
    }
    case "list_pattern"_kind:
    case "tuple_pattern"_kind:
        for (std::uint32_t index = 0; const Node item : node.children()) {
            const ExprId exact = m_builder.tupleItem(value, index++);
            pattern(item, m_builder.make(ExprKind::FirstKnown, {}, { exact, elementOf(value, false) }));
        }
        return;
    default:
        for (const Node child : node.children())
            pattern(child, node.is("case_pattern"_kind, "union_pattern"_kind) ? value : ExprId::None);
    }
}

void Lowering::classPattern(Node node, ExprId value)
{
    const ExprId tested = dottedType(node.first(), {});
    m_typeTests[node.start()] = { value, tested };
    const ExprId instance = m_builder.intrinsic("narrow", value, { tested });
    m_builder.refine(value, instance);
    std::uint32_t index = 0;
    for (Node item = node.first().next(); item; item = item.next()) {
        if (const Node keyword = item.child("keyword_pattern"_kind))
            pattern(keyword.first().next(), m_builder.member(instance, keyword.first()));
        else
            pattern(item, m_builder.tupleItem(m_builder.intrinsic("fields", instance), index++));
    }
}

} // namespace ontoscope::python
