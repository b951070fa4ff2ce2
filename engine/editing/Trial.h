#pragma once

#include "engine/diagnostics/QuickFixes.h"

namespace ontoscope {

/// The same file with another text, parsed.
SourceFilePtr withText(const SourceFile& file, const std::string& text);

/// A snapshot with some edits made.
class Trial {
public:
    /// The edits refer to the text before any of them, and do not overlap.
    Trial(const Snapshot& original, std::span<const TextEdit> edits);

    const SnapshotPtr& snapshot() const { return m_snapshot; }
    /// Where a range of the original is now; if it was replaced, the range of its replacement.
    Range moved(FileId file, Range range) const;

private:
    std::map<FileId, std::vector<TextEdit>> m_edits;
    SnapshotPtr m_snapshot;
};

} // namespace ontoscope
