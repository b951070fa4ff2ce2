#include "ontology/languages/cpp/lowering/CppLowering.h"

#include <algorithm>

namespace ontoscope::cpp {
namespace {

bool isSpace(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
}

bool saysDeprecated(const Token& token)
{
    return token.isWord() && (token.text.contains("deprecated") || token.text.contains("DEPRECATED"));
}

bool decorates(const Omission& omission)
{
    return omission.kind == Omission::Kind::Attribute || omission.kind == Omission::Kind::Annotation;
}

} // namespace

Lowering::Lowering(FactsBuilder& builder, Dialect dialect, const PreparedText& prepared, MacroBodies* macroBodies)
    : m_builder(builder)
    , m_prepared(prepared)
    , m_macroBodies(macroBodies)
    , m_isCpp(dialect == Dialect::Cpp)
{
}

void Lowering::lowerFile(Node root)
{
    lowerChildren(root);
    catchUp(UINT32_MAX);
}

void Lowering::lowerChildren(Node node)
{
    for (const Node child : node.children()) {
        catchUp(child.start());
        lower(child);
    }
}

/// Any node; an expression or a type gives its record.
ExprId Lowering::lower(Node node)
{
    switch (node.kind()) {
    case NodeKind::None:
        break;
    case "function_definition"_kind:
    case "declaration"_kind:
    case "field_declaration"_kind:
        lowerDeclaration(node);
        break;
    case "type_definition"_kind:
        lowerTypedef(node);
        break;
    case "alias_declaration"_kind:
    case "concept_definition"_kind:
        lowerAlias(node);
        break;
    case "namespace_definition"_kind:
        lowerNamespace(node);
        break;
    case "using_declaration"_kind:
    case "namespace_alias_definition"_kind:
        lowerUsing(node);
        break;
    case "friend_declaration"_kind:
        lowerFriend(node);
        break;
    case "template_declaration"_kind:
        lowerTemplate(node);
        break;
    case "parameter_declaration"_kind:
    case "optional_parameter_declaration"_kind:
    case "variadic_parameter_declaration"_kind:
        if (isInBody())
            lowerParameter(node, DeclKind::Parameter);
        else
            lowerType(node["type"]);
        break;
    case "access_specifier"_kind:
        m_access = node.text() == "public" ? Visibility::Public
            : node.text() == "private"     ? Visibility::Private
                                           : Visibility::Protected;
        break;
    case "struct_specifier"_kind:
    case "class_specifier"_kind:
    case "union_specifier"_kind:
    case "enum_specifier"_kind:
    case "type_identifier"_kind:
    case "template_type"_kind:
    case "type_descriptor"_kind:
    case "primitive_type"_kind:
    case "sized_type_specifier"_kind:
    case "macro_type_specifier"_kind:
    case "decltype"_kind:
        return lowerType(node, ordinarySpaces);
    default:
        return lowerStatement(node) ? ExprId::None : lowerExpression(node);
    }
    return ExprId::None;
}

ExprId Lowering::name(Word word, Spaces spaces, Role role)
{
    return isPasted(word) ? ExprId::None : marked(m_builder.name(word, spaces, role));
}

ExprId Lowering::member(ExprId operand, Word word, Spaces spaces, Role role)
{
    if (m_macro != DeclId::None) {
        const DeclId parameter = m_builder.declared(m_builder[m_macro].inner, word.text);
        if (parameter != DeclId::None && m_builder[parameter].kind == DeclKind::TypeParameter) {
            m_builder[parameter].flags |= namesMember;
            name(word, valueSpaces);
            return ExprId::None;
        }
    }
    return isPasted(word) ? ExprId::None : marked(m_builder.member(operand, word, spaces, role));
}

ExprId Lowering::marked(ExprId id)
{
    if (id != ExprId::None && m_macro != DeclId::None)
        m_builder[id].flags |= ExprFlag::Tentative | inMacroBody;
    if (id != ExprId::None && m_isInactive)
        m_builder[id].flags |= inInactiveArm;
    return id;
}

ExprId Lowering::tentative(ExprId id)
{
    if (id != ExprId::None)
        m_builder[id].flags |= ExprFlag::Tentative;
    return id;
}

/// In the text that holds macros' bodies, a filler stands for a name put together with `##`.
bool Lowering::isPasted(Word word) const
{
    return m_macroBodies == nullptr && !word.range.isEmpty()
        && m_builder.text().substr(word.range.start, word.range.size()).contains('#');
}

DeclId Lowering::declare(DeclKind kind, Word word, Range range, ScopeId scope)
{
    const DeclId id = m_builder.declare(kind, isPasted(word) ? Word() : word, range, scope);
    Decl& decl = m_builder[id];
    if (m_builder.facts()[decl.scope].kind == ScopeKind::Type)
        decl.visibility = m_access;
    if (isInactive(decl.nameRange.start))
        decl.flags |= DeclFlag::Inactive;
    if (m_macro != DeclId::None)
        decl.flags |= DeclFlag::Local | partOfMacro;
    if (m_isInUnnamedNamespace && !decl.has(DeclFlag::Local) && m_builder.facts()[decl.scope].kind != ScopeKind::Type
        && kind != DeclKind::Macro) {
        decl.flags |= internalLinkage;
        decl.visibility = Visibility::Internal;
    }
    return id;
}

/// Widens the range over the attributes before it, and finds the signature and the comment.
void Lowering::describe(DeclId id, std::uint32_t signatureEnd)
{
    Decl& decl = m_builder[id];
    const std::string_view text = m_builder.text();
    decl.range.end = std::min(decl.range.end, static_cast<std::uint32_t>(text.size()));
    decl.signature = { decl.range.start, signatureEnd != 0 ? std::min(signatureEnd, decl.range.end) : decl.range.end };
    while (!decl.signature.isEmpty() && (isSpace(text[decl.signature.end - 1]) || text[decl.signature.end - 1] == ';'))
        --decl.signature.end;
    if (decl.has(DeclFlag::Local))
        return;

    const auto omissions = m_prepared.omissions();
    auto omission
        = std::ranges::lower_bound(omissions, decl.range.start, {}, [](auto& one) { return one.range.start; });
    for (; omission != omissions.begin() && decorates(omission[-1]); --omission) {
        const Range before = omission[-1].range;
        if (before.end > decl.range.start
            || !std::ranges::all_of(text.substr(before.end, decl.range.start - before.end), isSpace))
            break;
        decl.range.start = before.start;
    }
    for (; omission != omissions.end() && omission->range.start < decl.signature.end; ++omission) {
        if (decorates(*omission) && std::ranges::any_of(omission->tokens, saysDeprecated))
            decl.flags |= DeclFlag::Deprecated;
    }
    decl.doc = commentFor(decl.range);
}

/// The comments on the lines just above; else the one that ends the same line.
Range Lowering::commentFor(Range range) const
{
    const std::string_view text = m_builder.text();
    const auto comments = m_prepared.comments();
    const auto startOf = [](const Comment& comment) { return comment.range.start; };
    const auto isGap = [text](std::uint32_t from, std::uint32_t to, int lines) {
        for (; from < to && (isSpace(text[from]) || (lines == 0 && text[from] == ',')); ++from) {
            if (text[from] == '\n' && --lines < 0)
                return false;
        }
        return from >= to;
    };
    Range doc { range.start, range.start };
    for (auto next = std::ranges::lower_bound(comments, range.start, {}, startOf); next != comments.begin(); --next) {
        const Comment& comment = next[-1];
        if (!comment.startsLine || !isGap(comment.range.end, doc.start, 1))
            break;
        doc = { comment.range.start, doc.isEmpty() ? comment.range.end : doc.end };
    }
    if (!doc.isEmpty())
        return doc;
    const auto after = std::ranges::lower_bound(comments, range.end, {}, startOf);
    const bool isOneLine = after != comments.end() && isGap(range.end, after->range.start, 0)
        && !text.substr(range.start, range.size()).contains('\n');
    return isOneLine ? after->range : Range {};
}

Range Lowering::wholeRange(Node declaration) const
{
    return { m_templates.empty() ? declaration.start() : m_templates.front().start(), declaration.end() };
}

/// The nearest namespace, or with `leavesClasses` the nearest scope that is no class.
ScopeId Lowering::scopeOutside(bool leavesClasses) const
{
    const FileFacts& facts = m_builder.facts();
    ScopeId scope = m_builder.scope();
    while (scope != ScopeId::File
        && (leavesClasses ? facts[scope].kind == ScopeKind::Type : facts[scope].kind != ScopeKind::Namespace))
        scope = facts[scope].parent;
    return scope;
}

bool Lowering::isInactive(std::uint32_t offset) const
{
    const auto arms = m_prepared.inactiveArms();
    const auto arm = std::ranges::upper_bound(arms, offset, {}, &Range::end);
    return arm != arms.end() && arm->contains(offset);
}

} // namespace ontoscope::cpp
