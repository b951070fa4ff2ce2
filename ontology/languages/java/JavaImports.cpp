#include "ontology/languages/java/JavaFacts.h"
#include "ontology/languages/java/JavaLowering.h"

namespace ontoscope::java {
namespace {

Node dottedName(Node node)
{
    const Node scoped = node.child("scoped_identifier"_kind);
    return scoped ? scoped : node.child("identifier"_kind);
}

Node lastPart(Node name)
{
    return name.is("scoped_identifier"_kind) ? name["name"] : name;
}

} // namespace

void JavaLowering::lowerFile(Node root)
{
    lowerChildren(root);
    // Last, because every import that the file writes comes before it.
    m_builder.addWildcard(m_builder.module("java.lang"));
}

void JavaLowering::lowerPackage(Node node)
{
    const Node name = dottedName(node);
    for (const Node child : node.children()) {
        if (child != name)
            lower(child);
    }
    if (const ExprId package = m_builder.module(Word(name.text())); package != ExprId::None)
        m_builder[package].flags |= packageFlag;
    m_builder.describe(DeclId::File, node, node);
    m_builder[DeclId::File].signature = node.range();
}

/// A dotted name from the root. The parts that name packages are no uses, as nothing declares them.
ExprId JavaLowering::lowerQualifier(Node name)
{
    if (!name)
        return m_builder.make(ExprKind::Root);
    const ExprId outer = lowerQualifier(name["scope"]);
    const Node part = lastPart(name);
    const Word word = looksLikePackage(part.text()) ? Word(part.text()) : Word(part);
    return m_builder.member(outer, word, Space::Type, Role::Import);
}

void JavaLowering::lowerImport(Node node)
{
    const Node path = dottedName(node);
    const bool isStatic = node.has("static"_token);
    m_importsLombok |= path.text().starts_with("lombok");
    const auto lowerImported = [this](Node name, Spaces spaces, ExprId outer) {
        return m_builder.member(outer, lastPart(name), spaces, Role::Import);
    };
    const auto lowerContainer = [&](Node name) {
        return isStatic ? lowerImported(name, Space::Type, lowerQualifier(name["scope"])) : lowerQualifier(name);
    };
    if (node.has("asterisk"_kind)) {
        const bool isPackage = !isStatic && looksLikePackage(lastPart(path).text());
        m_builder.addWildcard(isPackage ? m_builder.module(Word(path.text())) : lowerContainer(path));
        return;
    }
    const Spaces spaces = isStatic ? anySpace : Spaces(Space::Type);
    const ExprId target = lowerImported(path, spaces, lowerContainer(path["scope"]));
    const DeclId id = m_builder.declare(DeclKind::Import, lastPart(path), node.range());
    m_builder[id].spaces = spaces;
    m_builder[id].value = target;
}

void JavaLowering::lowerModule(Node node)
{
    const DeclId id = m_builder.declare(DeclKind::Module, node["name"], node.range());
    m_builder[id].spaces = {};
    m_builder.describe(id, node["body"], node);
    for (const Node child : node.children()) {
        if (child.is("annotation"_kind, "marker_annotation"_kind))
            lowerAnnotation(child);
    }
    for (const Node directive : node["body"].children()) {
        if (!directive.is("uses_module_directive"_kind, "provides_module_directive"_kind))
            continue;
        for (const Node name : directive.children())
            lowerTypeName(name, Space::Type);
    }
}

} // namespace ontoscope::java
