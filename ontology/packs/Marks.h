#pragma once

#include "ontology/model/Expr.h"
#include "ontology/packs/Query.h"

#include <map>

namespace ontoscope {

/// What a pack's queries, or the names of its grammar's nodes, say of one node.
struct Mark {
    struct Definition {
        DeclKind kind {};
        Range name;
        bool isPrivate = false;
        bool isAssignment = false; ///< Only the first one defines.
    };

    std::vector<Definition> definitions; ///< Of the entities that the node spans.
    Range doc; ///< Where it is not the comment before the node.
    bool isScope = false;
    bool isPattern = false; ///< The identifiers in it define locals.
    bool isValue = false; ///< Those in it do not, although it is in a pattern.
    bool hidesOuterLocals = false;

    // The rest is for names.
    bool isClaimed = false; ///< A tag has it, so later tags do not.
    bool isIgnored = false;
    bool namesEntity = false;
    Role role = Role::None; ///< Of a tagged reference.
    std::optional<DeclKind> local; ///< It defines one.
    bool mayAssign = false; ///< It defines that only if none is in sight.
    std::uint32_t visibleFrom = 0;
    bool isIdentifier = false; ///< It may be a use, although no tag says so.
    bool mayBeLocal = false;
    bool isNeverLocal = false;
};

using Marks = std::map<NodeKey, Mark>;

/// By the conventions of `tags.scm`.
void markTags(std::span<const Match> matches, Marks& marks);
/// By those of `locals.scm`.
void markLocals(std::span<const Match> matches, Marks& marks);
/// For a grammar without a tags query: declarations that have a `name` field, and identifiers.
void markByNodeNames(Node node, Marks& marks);

} // namespace ontoscope
