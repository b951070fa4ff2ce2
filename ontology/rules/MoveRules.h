#pragma once

#include "ontology/rules/Semantics.h"

namespace ontoscope {

/// Some files on their way to other paths. It lives for one call, on the caller's thread.
struct Relocation {
    Semantics& before;
    Semantics& after; ///< With the files at their new paths, under new ids, and no text changed.
    const std::map<FileId, std::string>& newPaths; ///< By the id before.

    bool moves(FileId file) const { return newPaths.contains(file); }
    const std::string& pathAfter(FileId file) const
    {
        return moves(file) ? newPaths.at(file) : before.project().head(file).path;
    }
    FileId fileAfter(FileId file) const { return after.project().findFile(pathAfter(file)); }
};

/// In a file as it is before the move.
struct Replacement {
    FileId file {};
    Range range;
    std::string text;
};

/// What a language must rewrite when files move, beyond the specifiers that spell their paths. Languages of one
/// family share one. It holds no state.
class MoveRules {
public:
    virtual ~MoveRules() = default;

    /// They do not overlap, and win over the engine's own.
    virtual std::vector<Replacement> replacementsFor(const Relocation& relocation) const = 0;
};

} // namespace ontoscope
