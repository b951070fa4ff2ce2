#pragma once

#include "engine/changes/ChangeSet.h"
#include "engine/changes/KnownFindings.h"
#include "engine/providers/Provider.h"

namespace ontoscope {

struct JudgeOptions {
    bool onlyChangedFiles = false;
    Provider* provider = nullptr; ///< Optional; language servers judge too.
    Patience patience;
    KnownFindings* known = nullptr; ///< Optional; it spares the next verdict on the snapshot half of its work.
};

/// What a change does to the errors and warnings. One that it only moves is in neither list.
struct Verdict {
    std::vector<SourcedDiagnostic> introduced; ///< A place that no longer parses is an error here.
    std::vector<SourcedDiagnostic> resolved; ///< At their old places.
    /// What servers say of a change that creates or deletes files, which they cannot see without the disk.
    std::vector<SourcedDiagnostic> unconfirmed;

    /// Language servers have judged every changed source file, and the files that use what changed.
    bool isTypeChecked = false;
    bool timedOut = false;
    std::vector<std::string> caveats; ///< Sentences: what was not checked, and why.

    bool introducesError() const;
    int netDelta() const { return static_cast<int>(introduced.size()) - static_cast<int>(resolved.size()); }
};

/// The workspace with the changes made.
SnapshotPtr forkWithChanges(const SnapshotPtr& snapshot, const ChangeSet& changes);

/// Compares two forks of the snapshot: with the changed files as they were read, and as they will be.
Verdict judgeChanges(const SnapshotPtr& snapshot, const ChangeSet& changes, const JudgeOptions& options = {});

} // namespace ontoscope
