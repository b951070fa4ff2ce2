#include "ontology/languages/rust/RustLowering.h"

#include <algorithm>

namespace ontoscope::rust {

namespace {

constexpr std::size_t leastExpansionBudget = 128UL * 1024;

} // namespace

void Lowering::file(Node root)
{
    m_out[DeclId::File].doc = innerDoc(root);
    m_expansionBudget = leastExpansionBudget + m_out.text().size();
    statements(root);
    applyHints();
    for (const ExprId source : m_inactiveGlobs) {
        const auto inside = m_out.enter(m_out[source].scope);
        addGlob(source);
    }

    std::ranges::sort(m_macroArguments);
    m_macroArguments.erase(std::ranges::unique(m_macroArguments).begin(), m_macroArguments.end());

    for (const NameId name : m_macroArguments) {
        m_notes.push_back(m_out.make(ExprKind::Null));
        m_out[m_notes.back()].name = name;
    }
    m_out[DeclId::File].bases = m_out.list(m_notes);
}

Range Lowering::at(Range range) const
{
    if (m_expansion == nullptr)
        return { range.start + m_shift, range.end + m_shift };
    const Expansion::Piece first = m_expansion->pieceAt(range.start);
    const Expansion::Piece last = m_expansion->pieceAt(range.end - 1);
    const bool isOneStretch = first.isArgument == last.isArgument && first.source.start <= last.source.start;
    return isOneStretch ? Range { first.source.start, last.source.end } : first.source;
}

Word Lowering::word(Node node) const
{
    if (m_expansion != nullptr)
        return Word(node.text().substr(node.text().starts_with("r#") ? 2 : 0));
    Range range = at(node);
    if (range.isEmpty() || range.end > m_out.text().size())
        return {};
    if (m_out.text().substr(range.start, range.size()).starts_with("r#"))
        range.start += 2;
    return Word(m_out.text().substr(range.start, range.size()), range);
}

ExprId Lowering::name(Node node, Spaces spaces, Role role)
{
    const Word spelling = word(node);
    if (const auto owner = m_memberArguments.find(spelling.range.start); owner != m_memberArguments.end()) {
        const bool isStatic = m_out[owner->second].role == Role::Type || m_out[owner->second].kind == ExprKind::TypeOf;
        const ExprId id = m_out.member(owner->second, spelling, Space::Value | Space::Callable, role);
        return flagged(marked(id), isStatic ? Flags<ExprFlag>() : afterDot);
    }
    if (spelling.text == "$crate")
        return flagged(m_out.module("crate"), ExprFlag::Tentative);
    return marked(m_out.name(spelling, spelling.text.starts_with('$') ? anySpace : spaces, role));
}

ExprId Lowering::member(ExprId operand, Node node, Spaces spaces, Role role)
{
    const Word spelling = word(node);
    if (!spelling.text.starts_with('$'))
        return marked(m_out.member(operand, spelling, spaces, role));
    if (m_definition != nullptr)
        m_definition->owners.emplace(spelling.text, operand);
    name(node, spaces, role);
    return ExprId::None;
}

ExprId Lowering::marked(ExprId id)
{
    return m_isTentative ? flagged(id, ExprFlag::Tentative) : id;
}

ExprId Lowering::flagged(ExprId id, Flags<ExprFlag> flags)
{
    if (id != ExprId::None)
        m_out[id].flags |= flags;
    return id;
}

ExprId Lowering::intrinsic(Name operation, ExprId operand, const ExprList& items)
{
    return operand == ExprId::None && items.empty() ? operand : m_out.intrinsic(operation.text, operand, items);
}

DeclId Lowering::declare(DeclKind kind, Node name, Node whole)
{
    Word spelling = word(name);
    if (spelling.text.starts_with('$'))
        this->name(name, anySpace, Role::Read);
    if (spelling.text.starts_with('$') || spelling.text == "_")
        spelling = {};
    return bindName(kind, spelling, name, whole);
}

DeclId Lowering::bindName(DeclKind kind, Word name, Node nameNode, Node whole)
{
    DeclFlags flags = m_inherited;
    if (m_expansion != nullptr && !name.text.empty()) {
        // A name from the macro's own text is one place for all its expansions, and is listed with none.
        const Expansion::Piece piece = m_expansion->pieceAt(nameNode.start());
        name.range = at(nameNode);
        if (!piece.isArgument || kind == DeclKind::Extension)
            flags |= DeclFlag::Unlisted;
    }
    const DeclId id = m_out.declare(kind, name, at(whole));
    m_out[id].flags |= flags;
    return id;
}

DeclId Lowering::declareItem(DeclKind kind, Node item, Node body, const Attributes& attributes)
{
    const Visibility visibility = visibilityOf(item);
    const DeclId id = declare(kind, item["name"], item);
    noteConditions(id, attributes);
    if (attributes.hasMacro && !isData(kind))
        openScope();
    Decl& decl = m_out[id];
    decl.visibility = visibility;
    decl.flags |= attributes.flags;
    decl.flags.set(DeclFlag::Local, m_inherited.has(DeclFlag::Local));
    decl.flags.set(DeclFlag::Open, attributes.hasMacro && isType(kind));
    decl.visibleFrom = 0;
    decl.doc = attributes.doc.isEmpty() ? Range() : at(attributes.doc);
    if (body)
        decl.signature = at(Range { item.start(), body.previousNode().end() });
    return id;
}

void Lowering::noteConditions(DeclId id, const Attributes& attributes)
{
    const auto hasFeature = [](std::string_view condition) { return condition.contains("feature"); };
    if (std::ranges::none_of(attributes.conditions, hasFeature) || m_out[id].name == NameId::None)
        return;
    for (const std::string_view condition : attributes.conditions) {
        m_notes.push_back(m_out.declaration(id));
        m_out[m_notes.back()].name = m_out.intern(condition);
    }
}

Visibility Lowering::visibilityOf(Node item)
{
    if (const Node modifier = item.child("visibility_modifier"_kind)) {
        const Node limit = modifier.first();
        if (modifier.has("in"_token))
            qualifier(limit);
        if (limit.is("self"_kind))
            return Visibility::Private;
        return limit ? Visibility::Internal : Visibility::Public;
    }
    // What belongs to a trait or an enum is as visible as that is.
    const Decl& owner = m_out[m_out[m_out.scope()].owner];
    const bool isInherited = owner.kind == DeclKind::Trait || owner.kind == DeclKind::Enum
        || owner.kind == DeclKind::EnumMember || (owner.kind == DeclKind::Extension && owner.bases != ListId::None);
    return isInherited ? Visibility::Public : Visibility::Private;
}

} // namespace ontoscope::rust
