#pragma once

#include "engine/changes/ChangeSet.h"
#include "engine/providers/Provided.h"

namespace ontoscope {

struct FindingDifference {
    std::vector<SourcedDiagnostic> introduced;
    std::vector<SourcedDiagnostic> resolved;
};

/// Pairs the findings before a change with those after it, and gives the rest. Two are one if they say the same of
/// the same file, wherever that has moved, and either the edits carry one place to the other or their lines read alike.
FindingDifference compareFindings(
    const ChangeSet& changes, std::vector<SourcedDiagnostic> before, std::vector<SourcedDiagnostic> after);

} // namespace ontoscope
