#include "tests/engine/graph/GraphFixture.h"

#include "tests/support/Fixture.h"

#include <stdexcept>

namespace ontoscope::test {

using namespace graph;

GraphFixture::GraphFixture(std::string_view text)
    : GraphFixture(Fixture(text).snapshot())
{
}

GraphFixture::GraphFixture(const SnapshotPtr& snapshot)
    : m_graph(buildGraph(snapshot))
{
}

EntityId GraphFixture::operator[](std::string_view name) const
{
    for (const EntityId id : m_graph->entities()) {
        if (m_graph->qualifiedName(id) == name)
            return id;
    }
    throw std::runtime_error("no entity is named " + std::string(name));
}

QString GraphFixture::name(EntityId id) const
{
    return QString::fromStdString(m_graph->qualifiedName(id));
}

QStringList GraphFixture::names(std::span<const EntityId> ids) const
{
    QStringList found;
    for (const EntityId id : ids)
        found.append(name(id));
    return found;
}

QStringList GraphFixture::links(const Diagram& diagram) const
{
    const auto end = [&](Port port) {
        const Box& box = diagram.boxes.at(port.box);
        if (port.pill >= 0)
            return name(box.pills.at(port.pill).entity);
        const QString title = box.entity == EntityId::None ? QString::fromStdString(box.title) : name(box.entity);
        return box.isBundle() ? QString("[%1 %2]").arg(box.folded).arg(title) : title;
    };
    QStringList lines;
    for (const Link& link : diagram.links)
        lines.append(end(link.from) + ' ' + QByteArray(edgeKindName(link.kind)) + (link.isCandidate ? "? " : " ")
            + end(link.to));
    lines.sort();
    return lines;
}

} // namespace ontoscope::test
