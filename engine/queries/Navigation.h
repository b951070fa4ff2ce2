#pragma once

#include "engine/queries/Symbols.h"

namespace ontoscope {

/// The name that a caret points at: a use, a declaration's own name, or (a shorthand, an import) both.
/// A link in a documentation comment is neither, and has only its resolution.
struct NameAt {
    Range range;
    ExprRef use;
    Symbol declaration;
    /// Of the use; for a declaration alone, exactly its canonical symbol.
    Resolution resolution;

    explicit operator bool() const { return use || declaration || symbol(); }
    /// The best target, or none.
    Symbol symbol() const { return resolution.targets.empty() ? Symbol() : resolution.targets.front(); }
};

NameAt nameAt(Resolver& resolver, FileId file, std::uint32_t offset);

/// Somewhere to go. Never in a stub.
struct Target {
    Symbol symbol;
    Certainty certainty = Certainty::Exact; ///< Exact or Candidates.
};

// Each gives the best first; with `exactOnly`, no candidates.
std::vector<Target> definitions(Resolver& resolver, const NameAt& name, bool exactOnly = false);
/// Prototypes and forward declarations where there are any, else the definition.
std::vector<Target> declarations(Resolver& resolver, const NameAt& name, bool exactOnly = false);
/// The type of a value or of a function's result; for a library's container, the types in it.
std::vector<Target> typeDefinitions(Resolver& resolver, const NameAt& name, bool exactOnly = false);
/// Subtypes, or overriding members.
std::vector<Target> implementations(Resolver& resolver, const NameAt& name, bool exactOnly = false);

} // namespace ontoscope
