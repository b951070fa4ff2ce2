#pragma once

#include "engine/queries/Navigation.h"

#include <stop_token>

namespace ontoscope {

struct Reference {
    Location location;
    ExprRef use; ///< None for a declaration.
    Role role = Role::None; ///< None for a declaration.
    Certainty certainty = Certainty::Exact; ///< Exact or Candidates.
    Symbol enclosing; ///< The entity around it; the file at worst.
    /// False where an alias or a keyword names the symbol, so a rename must leave the text alone.
    bool spellsName = true;
};

struct ReferenceOptions {
    bool includeDeclarations = false;
    bool exactOnly = false;
    /// Also the uses of the members that it overrides or implements, which may reach it at run time, as candidates.
    bool throughOverridden = false;
    FileId onlyIn {}; ///< None searches the project.
    std::stop_token stop; ///< Once requested, the answer is cut short.
};

struct References {
    /// Exact ones first; then by path and offset.
    std::vector<Reference> found;
    /// Uses of the same name that resolve to nothing known, any of which may mean the symbol.
    std::size_t unknown = 0;
};

References findReferences(Resolver& resolver, Symbol symbol, const ReferenceOptions& options = {});
/// For each target of the name, each place once.
References findReferences(Resolver& resolver, const NameAt& name, const ReferenceOptions& options = {});
/// The declarations and uses, in its own file, of what a caret points at.
std::vector<Reference> highlights(Resolver& resolver, FileId file, std::uint32_t offset, bool exactOnly = false);

/// The entity at the other end of some uses.
struct Relation {
    Symbol symbol;
    Certainty certainty = Certainty::Exact; ///< The best among the sites.
    std::vector<Reference> sites;
};

struct Relations {
    std::vector<Relation> found; ///< Exact ones first; then in the order of their first sites.
    std::size_t unknown = 0;
};

/// Groups references by the entity around them.
Relations groupByEnclosing(const References& references);
/// Who calls or constructs it.
Relations callers(Resolver& resolver, Symbol symbol, const ReferenceOptions& options = {});
/// The project's entities that the text of an entity uses, in any role, outside the entities nested in it.
Relations dependencies(Resolver& resolver, Symbol symbol, bool exactOnly = false);
/// The calls among those.
Relations callees(Resolver& resolver, Symbol symbol, bool exactOnly = false);

/// Lower case: "call".
std::string_view roleName(Role role);

} // namespace ontoscope
