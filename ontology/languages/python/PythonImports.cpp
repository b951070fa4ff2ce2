#include "ontology/languages/python/PythonLowering.h"

namespace ontoscope::python {

ExprId Lowering::modulePath(Node dotted, ExprId package)
{
    for (const Node step : dotted.children()) {
        package = package == ExprId::None ? m_builder.module(step)
                                          : m_builder.member(package, step, anySpace, Role::Import);
        m_builder[package].flags |= pathStep;
        m_builder[package].flags.set(ExprFlag::Tentative, m_mayFail);
    }
    return package;
}

void Lowering::bindImport(Node name, Node whole, ExprId target)
{
    const DeclId id = m_builder.declare(DeclKind::Import, name, whole.range(), bindingScope(name.text()));
    m_builder[id].value = target;
}

void Lowering::importStatement(Node node)
{
    for (const Node item : node.all("name")) {
        if (item.is("aliased_import"_kind)) {
            bindImport(item["alias"], item, modulePath(item["name"]));
            continue;
        }
        ExprId top = modulePath(item);
        while (m_builder[top].kind == ExprKind::Member)
            top = m_builder[top].operand;
        bindImport(item.first(), item, top);
    }
}

void Lowering::importFrom(Node node)
{
    const Node source = node["module_name"];
    const ExprId origin = source.is("relative_import"_kind)
        ? modulePath(source.child("dotted_name"_kind), m_builder.module(source.first()))
        : modulePath(source);
    if (node.has("wildcard_import"_kind)) {
        m_builder.addWildcard(origin);
        m_builder.addReexport(origin);
    }
    for (const Node item : node.all("name")) {
        const bool isAliased = item.is("aliased_import"_kind);
        const Node name = (isAliased ? item["name"] : item).first();
        const ExprId target = m_builder.member(origin, name, anySpace, Role::Import);
        m_builder[target].flags.set(ExprFlag::Tentative, m_mayFail);
        bindImport(isAliased ? item["alias"] : name, item, target);
    }
}

void Lowering::exportList(Node list)
{
    for (const Node item : list.children()) {
        if (const Node content = stringContent(item))
            m_builder[m_builder.name(content)].flags |= ExprFlag::Tentative;
    }
}

void Lowering::attributeList(Node list)
{
    for (const Node item : list.children()) {
        if (const Node content = stringContent(item))
            m_builder[m_builder.member(m_builder.make(ExprKind::Self), content)].flags |= ExprFlag::Tentative;
    }
}

} // namespace ontoscope::python
