#pragma once

#include "engine/queries/SearchIndex.h"
#include "views/rows/Row.h"

#include <stop_token>

namespace ontoscope::views {

/// The files that may hold a text. A longer text can only be in these.
struct TextSieve {
    std::weak_ptr<const Snapshot> snapshot;
    QByteArray needle;
    std::vector<FileId> files;
};

struct SearchRequest {
    SnapshotPtr snapshot;
    std::shared_ptr<SearchIndex> index;
    QString query;
    bool entitiesOnly = false;
    TextSieve sieve; ///< From the last answer.
};

struct SearchAnswer {
    Rows rows;
    TextSieve sieve;
};

/// The best entities, files and folders for a query, or after a `?` the lines that hold its text. A last row gives
/// the total if the list is cut. For a worker thread.
SearchAnswer searchRows(const SearchRequest& request, const std::stop_token& stop);

} // namespace ontoscope::views
