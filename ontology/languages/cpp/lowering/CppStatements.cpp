#include "ontology/languages/cpp/lowering/CppLowering.h"

namespace ontoscope::cpp {

/// False if the node is no statement.
bool Lowering::lowerStatement(Node node)
{
    switch (node.kind()) {
    case "compound_statement"_kind:
        if (!lowerMacroFunction(node))
            lowerBlock(node);
        return true;
    case "if_statement"_kind:
    case "while_statement"_kind:
    case "switch_statement"_kind:
        if (m_isCpp && (node["condition"]["initializer"] || node["condition"]["value"].is("declaration"_kind)))
            lowerBlock(node);
        else
            lowerChildren(node);
        return true;
    case "for_statement"_kind:
    case "catch_clause"_kind:
    case "requires_expression"_kind:
        lowerBlock(node);
        return true;
    case "for_range_loop"_kind:
        lowerRangeLoop(node);
        return true;
    case "return_statement"_kind:
        m_builder.addReturn(lower(node.first()));
        return true;
    case "labeled_statement"_kind:
        declare(DeclKind::Label, node["label"], node["label"].range(), m_builder.enclosing(ScopeKind::Function));
        catchUp(node.last().start());
        lower(node["label"].next());
        return true;
    case "goto_statement"_kind:
        tentative(name(node["label"], Space::Label));
        return true;
    case "field_initializer"_kind:
        lowerMemberInitialiser(node);
        return true;
    default:
        return false;
    }
}

void Lowering::lowerBlock(Node node)
{
    const auto inside = m_builder.enterBlock(node.range());
    lowerChildren(node);
    catchUp(node.end());
}

void Lowering::lowerRangeLoop(Node node)
{
    const auto inside = m_builder.enterBlock(node.range());
    lower(node["initializer"]);
    const Declarator declarator = inspect(node["declarator"]);
    const ExprId type = derive(lowerType(node["type"]), declarator);
    const Node range = node["right"];
    const ExprId element = range.is("initializer_list"_kind)
        ? m_builder.make(ExprKind::FirstKnown, {}, lowerArguments(range))
        : m_builder.intrinsic("element", lower(range));
    if (declarator.name.is("structured_binding_declarator"_kind)) {
        lowerBindings(declarator.name, element);
    } else {
        const DeclId id = declare(DeclKind::Variable, declarator.name, { node["type"].start(), declarator.node.end() });
        Decl& decl = m_builder[id];
        decl.type = type;
        decl.value = element;
        decl.visibleFrom = range.end();
        decl.flags.set(constObject, readSpecifiers(node).isConst);
    }
    lower(node["body"]);
}

} // namespace ontoscope::cpp
