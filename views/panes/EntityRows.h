#pragma once

#include "views/rows/Row.h"

#include <stop_token>

namespace ontoscope::views {

enum class Grouping : std::uint8_t { ByFolder, ByKind };

/// The top of the entity tree. A filter keeps the entities whose names hold it, in any case. For a worker thread.
Rows entityRows(const SnapshotPtr& snapshot, Grouping grouping, const QString& filter, const std::stop_token& stop);

// The keys that lead to a row of that tree.
QStringList keysOf(const Snapshot& snapshot, Grouping grouping, Symbol symbol);
QStringList keysOf(std::string_view folder);

} // namespace ontoscope::views
