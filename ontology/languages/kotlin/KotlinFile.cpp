#include "ontology/languages/java/KnownAnnotations.h"
#include "ontology/languages/kotlin/KotlinFacts.h"
#include "ontology/languages/kotlin/KotlinLowering.h"

#include <algorithm>

namespace ontoscope::kotlin {
namespace {

/// The comment that ends on the line before `start`, where the annotations of `node` begin.
Range commentAbove(Node node, std::uint32_t start, std::string_view text)
{
    Node comment = node.previousNode();
    while (comment.isComment() && comment.end() > start)
        comment = comment.previousNode();
    const bool isAdjacent
        = comment.isComment() && std::ranges::count(text.substr(comment.end(), start - comment.end()), '\n') <= 1;
    return isAdjacent ? comment.range() : Range {};
}

std::string_view jvmNameIn(Node annotation)
{
    const Node name = annotation.child("value_arguments"_kind).first().last().first();
    return annotation.first().text().ends_with("JvmName") ? name.text() : "";
}

DeclFlags flagsOfModifier(Node keyword)
{
    switch (keyword.kind()) {
    case "abstract"_token:
        return DeclFlag::Abstract;
    case "override"_token:
        return DeclFlag::Override;
    case "suspend"_token:
        return DeclFlag::Async;
    case "expect"_token:
        return DeclFlag::Forward;
    case "operator"_token: // Called without being named.
        return DeclFlag::EntryPoint;
    default:
        return {};
    }
}

} // namespace

Node after(Node parent, NodeKind token)
{
    return parent.child(token).next();
}

bool hasModifier(Node declaration, std::string_view word)
{
    for (const Node modifier : declaration.child("modifiers"_kind).children()) {
        if (modifier.text() == word)
            return true;
    }
    return false;
}

void KotlinLowering::lowerFile(Node root)
{
    if (root.is("ERROR"_kind))
        lowerError(root);
    else
        lowerStatements(root);
    lowerAnnotationsBefore(static_cast<std::uint32_t>(m_builder.text().size()));
    const auto atTop = m_builder.enter(ScopeId::File);
    m_builder.addWildcard(m_builder.module("kotlin"));
    m_builder.addWildcard(m_builder.module("java.lang"));
}

/// As the source spells it, without backticks.
Word KotlinLowering::wordOf(Node node) const
{
    Range range = node.range();
    if (range.size() > 2 && m_builder.text()[range.start] == '`')
        range = { range.start + 1, range.end - 1 };
    return Word(m_builder.text().substr(range.start, range.size()), range);
}

Word KotlinLowering::bindingName(Node node) const
{
    return node.text() == "_" ? Word() : wordOf(node);
}

ExprId KotlinLowering::lowerPackageName(Node node)
{
    std::string name;
    for (const Node part : node.children())
        name.append(name.empty() ? "" : ".").append(wordOf(part).text);
    return m_builder.module(Word(name));
}

void KotlinLowering::lowerPackage(Node node)
{
    lowerAnnotationsBefore(node.start());
    if (const ExprId package = lowerPackageName(node.first()); package != ExprId::None)
        m_builder[package].flags |= java::packageFlag;
    m_builder[DeclId::File].signature = node.range();
}

void KotlinLowering::lowerImport(Node node)
{
    const bool isWildcard = node.has("*"_token);
    if (isWildcard && java::looksLikePackage(wordOf(node.first().last()).text)) {
        m_builder.addWildcard(lowerPackageName(node.first()));
        return;
    }
    ExprId target = m_builder.make(ExprKind::Root);
    for (const Node part : node.first().children()) {
        const Word word = wordOf(part);
        if (!part.next() && !isWildcard)
            target = m_builder.member(target, word, anySpace, Role::Import);
        else
            target = m_builder.member(
                target, java::looksLikePackage(word.text) ? Word(word.text) : word, Space::Type, Role::Import);
    }
    if (isWildcard) {
        m_builder.addWildcard(target);
        return;
    }
    const Node alias = after(node, "as"_token);
    const DeclId id = m_builder.declare(DeclKind::Import, wordOf(alias ? alias : node.first().last()), node.range());
    m_builder[id].value = target;
}

/// Annotations are parsed apart from the file; this lowers those that the walk has now passed.
KotlinLowering::Modifiers KotlinLowering::lowerAnnotationsBefore(std::uint32_t offset)
{
    Modifiers modifiers { .start = offset };
    while (m_nextAnnotation && m_nextAnnotation.start() < offset) {
        const Node annotation = std::exchange(m_nextAnnotation, Node());
        if (annotation.is("function_declaration"_kind)) {
            modifiers.contextParameters = annotation.child("function_value_parameters"_kind);
            modifiers.start = std::min(modifiers.start, annotation.start());
        } else if (!annotation.is("ERROR"_kind)) {
            const bool hasArguments = annotation.is("call_expression"_kind);
            const ExprId type = lowerAsType(hasArguments ? annotation.first() : annotation);
            ExprList arguments;
            lowerArguments(annotation.child("value_arguments"_kind), arguments);
            if (hasArguments)
                m_builder.make(ExprKind::Call, type, arguments);
            modifiers.flags |= java::flagsOfAnnotation(m_builder.facts().nameOf(type));
            const std::size_t sign = m_builder.text().rfind('@', annotation.start());
            const std::string_view jvmName = jvmNameIn(annotation);
            if (!m_builder.text().substr(std::min<std::size_t>(sign, offset)).starts_with("@file:")) {
                modifiers.start = static_cast<std::uint32_t>(std::min<std::size_t>(modifiers.start, sign));
                modifiers.jvmName = jvmName.empty() ? modifiers.jvmName : jvmName;
            } else if (!jvmName.empty()) {
                m_builder[m_builder.module(Word(jvmName))].flags |= java::facadeFlag;
            }
        }
        m_nextAnnotation = annotation.next();
    }
    return modifiers;
}

KotlinLowering::Modifiers KotlinLowering::lowerModifiers(Node declaration, Node name)
{
    Modifiers modifiers = lowerAnnotationsBefore(name ? name.start() : declaration.start());
    modifiers.start = std::min(modifiers.start, declaration.start());
    for (const Node modifier : declaration.child("modifiers"_kind).children()) {
        const Node keyword = modifier.firstNode();
        modifiers.flags |= flagsOfModifier(keyword);
        if (keyword.is("private"_token))
            modifiers.visibility = Visibility::Private;
        else if (keyword.is("protected"_token))
            modifiers.visibility = Visibility::Protected;
        else if (keyword.is("internal"_token))
            modifiers.visibility = Visibility::Internal;
    }
    return modifiers;
}

DeclId KotlinLowering::declare(DeclKind kind, Word name, Node node, const Modifiers& modifiers, Node body)
{
    const DeclId id = m_builder.declare(kind, name, { modifiers.start, node.end() });
    m_builder.describe(id, body, node);
    Decl& decl = m_builder[id];
    decl.visibility = modifiers.visibility;
    decl.flags |= modifiers.flags;
    decl.flags.set(DeclFlag::Static,
        m_builder[m_builder[decl.scope].owner].has(java::companionFlag) && enclosingType() != DeclId::None);
    if (modifiers.start < node.start())
        decl.doc = commentAbove(node, modifiers.start, m_builder.text());
    if (kind == DeclKind::Constructor)
        decl.spaces = {};
    else if (isFunction(kind))
        decl.spaces = Space::Callable;
    if (!modifiers.jvmName.empty() && modifiers.jvmName != name.text) {
        const DeclId alias = m_builder.declare(DeclKind::Import, Word(modifiers.jvmName), {});
        m_builder[alias].spaces = Space::Callable;
        m_builder[alias].flags |= DeclFlag::Exported;
        m_builder[alias].value = m_builder.declaration(id);
    }
    return id;
}

DeclId KotlinLowering::enclosingType() const
{
    const Scope& scope = m_builder.facts()[m_builder.scope()];
    return scope.kind == ScopeKind::Type ? scope.owner : DeclId::None;
}

/// A class or function whose braces do not balance is left by the parser as a row of loose parts.
void KotlinLowering::lowerError(Node error)
{
    const auto inside = m_builder.enterBranch();
    for (Node part = error.firstNode(); part; part = part.nextNode()) {
        const Node name = part.nextNode();
        if (part.is("class"_token, "interface"_token, "object"_token, "fun"_token) && name.is("identifier"_kind)) {
            DeclKind kind = enclosingType() != DeclId::None ? DeclKind::Method : DeclKind::Function;
            if (!part.is("fun"_token))
                kind = part.is("object"_token) ? DeclKind::Object
                    : part.is("class"_token)   ? DeclKind::Class
                                               : DeclKind::Interface;
            const DeclId id = declare(kind, wordOf(name), part, { .flags = DeclFlag::Open, .start = part.start() }, {});
            m_builder[id].range.end = error.end();
            m_builder[id].signature.end = name.end();
            const ScopeKind inner = isType(kind) ? ScopeKind::Type : ScopeKind::Function;
            m_builder.continueIn(m_builder.addScope(inner, m_builder[id].range, id));
            m_builder[m_builder.scope()].isOpen = true;
            part = name;
        } else if (part.is("primary_constructor"_kind) && enclosingType() != DeclId::None) {
            lowerPrimaryConstructor(enclosingType(), error);
        } else if (part.is("function_value_parameters"_kind)) {
            lowerParameters(part);
        } else if (part.is("identifier"_kind)) {
            if (const ExprId use = m_builder.name(wordOf(part), anySpace); use != ExprId::None)
                m_builder[use].flags |= ExprFlag::Tentative;
        } else if (part.isNamed() && !part.isComment()) {
            lower(part);
        }
    }
}

} // namespace ontoscope::kotlin
