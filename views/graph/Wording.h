#pragma once

#include "engine/graph/Diagram.h"
#include "engine/graph/GitDiff.h"
#include "engine/watch/PollReason.h"

#include <QCoreApplication>

namespace ontoscope::views {

/// The graph's terms, as every pane words them. Any thread may call these.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString kind(DeclKind kind);
    /// A language's own word, such as "impl", stays as it is.
    static QString kind(const Snapshot& snapshot, Symbol symbol);
    /// Nothing, or the count of files in languages that we do not read.
    static QStringList unreadFiles(const Snapshot& snapshot);
    static QString skipReason(SkipReason reason);
    static QString pollReason(PollReason reason);
    static QString diffError(const graph::DiffError& error, const std::string& revision);
    static QString edgeKind(graph::EdgeKind kind);
    static QString mark(graph::Mark mark);
    /// "12 exact, 3 possible".
    static QString siteCounts(const graph::ProjectGraph& graph, std::span<const graph::SiteId> sites);
    static QString title(const graph::Box& box);
    static QString subtitle(const graph::Box& box);
    /// "get → filter".
    static QString linkTitle(const graph::ProjectGraph& graph, const graph::Diagram& diagram, const graph::Link& link);
    static QString linkToolTip(
        const graph::ProjectGraph& graph, const graph::Diagram& diagram, const graph::Link& link);
    /// What the diagram leaves out.
    static QStringList omissions(const graph::Diagram& diagram);
};

} // namespace ontoscope::views
