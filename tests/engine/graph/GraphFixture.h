#pragma once

#include "engine/graph/Diagram.h"

#include <QStringList>

namespace ontoscope::test {

/// The graph of a project in one string, as Fixture reads it.
class GraphFixture {
public:
    explicit GraphFixture(std::string_view text);
    explicit GraphFixture(const SnapshotPtr& snapshot);

    const graph::ProjectGraph& operator*() const { return *m_graph; }
    const graph::ProjectGraph* operator->() const { return m_graph.get(); }

    /// By its path within its file. Throws if there is none.
    graph::EntityId operator[](std::string_view name) const;
    QString name(graph::EntityId id) const;
    QStringList names(std::span<const graph::EntityId> ids) const;
    /// "Box.pill calls Box.pill" for each link, sorted, with a `?` after the kind of a candidate.
    QStringList links(const graph::Diagram& diagram) const;

private:
    graph::GraphPtr m_graph;
};

} // namespace ontoscope::test
