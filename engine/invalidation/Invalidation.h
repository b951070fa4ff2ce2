#pragma once

#include "engine/workspace/Snapshot.h"

namespace ontoscope {

/// What has to be worked out again for a fork. An edit that leaves a file's interface as it was costs that file; any
/// other change costs the files of its family of languages.
class Invalidation {
public:
    /// Any two snapshots will do; of unrelated ones, all files are affected.
    Invalidation(const Snapshot& before, const Snapshot& after);

    /// The project files of `after` whose resolved uses or findings may differ from those in `before`, sorted by path.
    /// In other files, only the places that a finding's notes name in an affected file may have moved.
    const std::vector<FileId>& affectedFiles() const { return m_affected; }
    bool isAffected(FileId file) const;
    /// What a target of a use in a file that is not affected is called in `after`.
    Symbol follow(Symbol before) const;

private:
    bool compare(const Snapshot& before, const Snapshot& after, FileId id);
    void affectDeclarers(const Snapshot& after, Name name);

    std::vector<bool> m_isAffected;
    std::vector<FileId> m_affected;
    std::unordered_map<FileId, std::vector<DeclId>> m_renumberings;
};

} // namespace ontoscope
