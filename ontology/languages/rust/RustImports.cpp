#include "ontology/languages/rust/RustLowering.h"

namespace ontoscope::rust {

void Lowering::useDeclaration(Node node)
{
    const Attributes attributes = attributesOf(node);
    const Override inherited(m_inherited, m_inherited | attributes.flags);
    // What a conditional import names may be missing in other configurations.
    const Override tentative(m_isTentative, m_isTentative || !attributes.conditions.empty());
    const std::uint32_t first = m_out.facts().decls().count;
    useTree(node["argument"], ExprId::None, node);
    for (std::uint32_t index = first; index < m_out.facts().decls().count; ++index)
        noteConditions(DeclId { index }, attributes);
}

void Lowering::useTree(Node node, ExprId prefix, Node declaration)
{
    switch (node.kind()) {
    case "use_list"_kind:
        for (const Node part : node.children())
            useTree(part, prefix, declaration);
        break;
    case "scoped_use_list"_kind:
        useTree(node["list"], importPath(node["path"], prefix, Space::Type), declaration);
        break;
    case "use_wildcard"_kind: {
        const ExprId source = importPath(node.first(), prefix, Space::Type);
        if (m_inherited.has(DeclFlag::Inactive) && source != ExprId::None)
            m_inactiveGlobs.push_back(source);
        else
            addGlob(source);
        break;
    }
    case "use_as_clause"_kind:
        bindImport(node["alias"], importPath(node["path"], prefix, anySpace), node, declaration);
        break;
    case "scoped_identifier"_kind:
        bindImport(node["name"], importPath(node, prefix, anySpace), node, declaration);
        break;
    case "self"_kind: {
        const Node parent = node.parent().parent()["path"];
        bindImport(parent.is("scoped_identifier"_kind) ? parent["name"] : parent, prefix, node, declaration);
        break;
    }
    default:
        bindImport(node, importPath(node, prefix, anySpace), node, declaration);
    }
}

ExprId Lowering::importPath(Node node, ExprId prefix, Spaces spaces)
{
    if (!node || (node.is("self"_kind) && prefix != ExprId::None))
        return prefix;
    if (node.is("self"_kind, "super"_kind, "crate"_kind))
        return relativeModule(node, prefix);
    if (node.is("scoped_identifier"_kind)) {
        const ExprId outer = importPath(node["path"], prefix, Space::Type);
        const ExprId id = importPath(node["name"], outer, spaces);
        return node["path"] ? id : flagged(id, absoluteHead);
    }
    if (prefix != ExprId::None)
        return member(prefix, node, spaces, Role::Import);
    const ExprId head = name(node, spaces, Role::Import);
    return m_out[head].kind == ExprKind::Name ? flagged(head, pathHead | importHead) : head;
}

void Lowering::addGlob(ExprId source)
{
    m_out.addWildcard(source);
    // Even a private one is seen by the modules inside this one.
    m_out.addReexport(source);
}

void Lowering::bindImport(Node name, ExprId target, Node clause, Node declaration)
{
    if (name.text() == "self")
        name = clause["path"].is("scoped_identifier"_kind) ? clause["path"]["name"] : clause["path"];
    const Visibility visibility = visibilityOf(declaration);
    // A trait imported as `_` keeps that name, which no use can have.
    const DeclId id = bindName(DeclKind::Import, word(name), name, clause);
    Decl& decl = m_out[id];
    decl.value = target;
    decl.visibility = visibility;
    decl.signature = at(declaration);

    decl.flags.set(DeclFlag::Exported, visibility != Visibility::Private);
    decl.spaces = m_out[target].spaces;
}

void Lowering::externCrateItem(Node node)
{
    const Node crate = node["name"];
    const ExprId target
        = crate.text() == "self" ? m_out.module("crate") : flagged(m_out.module(word(crate)), crateName);
    const Override inherited(m_inherited, m_inherited | attributesOf(node).flags | externCrate);
    bindImport(node["alias"] ? node["alias"] : crate, marked(target), node, node);
    m_out[m_out[m_out.scope()].lastDecl].spaces = Space::Type;
}

} // namespace ontoscope::rust
