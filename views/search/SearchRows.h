#pragma once

#include "views/rows/Row.h"

#include <stop_token>

namespace ontoscope::views {

/// The best entities, files and folders for a query, or after a `?` the lines that hold its text. A last row gives
/// the total if the list is cut. For a worker thread.
Rows searchRows(const SnapshotPtr& snapshot, const QString& query, bool entitiesOnly, const std::stop_token& stop);

} // namespace ontoscope::views
