#pragma once

#include "engine/editing/Rename.h"

#include <set>

namespace ontoscope {

/// What must be renamed together, and where it is written. Internal to Rename.
struct RenameSites {
    /// What else is named by the same token: `{ a }` is a key and a value.
    enum class Shorthand : std::uint8_t { None, KeyStays, ValueStays };

    Name name;
    std::set<Symbol> symbols; ///< Canonical.
    Symbol alias; ///< Set if the subject is one import's own name for something, and so confined to its file.
    std::vector<Symbol> declarations; ///< Those whose name is written, imports included.
    std::map<Location, Shorthand> places;
    std::set<Location> doubtful;
};

/// By path; it may list a few more.
std::vector<FileId> projectFilesMentioning(const Snapshot& snapshot, Name name);
/// How uses may spell a symbol if it has this name: `size` for a method `getSize`, `this` for a constructor.
std::vector<std::string> otherNamesOf(const Snapshot& snapshot, Symbol symbol, std::string_view name);

/// The import whose alias a caret points at, if it does.
std::optional<RenameSites> aliasSubject(Resolver& resolver, FileId file, std::uint32_t caret);
/// The symbols that a caret's name stands for, if the project declares them and may rename them.
std::expected<RenameSites, Refusal> renameSubject(Resolver& resolver, FileId file, std::uint32_t caret);

/// Fills in the places, and adds the symbols that share one with the subject.
std::expected<void, Refusal> findRenameSites(Resolver& resolver, RenameSites& sites);

} // namespace ontoscope
