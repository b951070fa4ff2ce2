#pragma once

#include "engine/queries/ProjectResolution.h"
#include "ontology/rules/Libraries.h"

// What clients ask about a project's libraries.
namespace ontoscope {

struct UsedSymbol {
    Symbol symbol;
    std::size_t uses = 0;
};

struct Dependency {
    const Language* language = nullptr;
    Library library;
    std::vector<UsedSymbol> used; ///< The most used first.
};

/// What the manifests ask for, found or not, for the languages that the project has. It reads no source.
std::vector<Dependency> wantedLibraries(const Snapshot& snapshot);
/// The same and any others that are used, with the entities used from each; the most used first.
/// Resolves the whole project, and waits for it.
std::vector<Dependency> usedLibraries(const SnapshotPtr& snapshot, const ResolutionOptions& options = {});

/// Nothing for a file of the project or of the stubs.
std::optional<Library> libraryOf(const Snapshot& snapshot, FileId file);
/// Its name and version, or nothing.
std::string libraryTitle(const Snapshot& snapshot, FileId file);
/// Whether a path is among installed packages, which nothing of ours may change. It need not exist.
bool isInstalledPath(const Snapshot& snapshot, const std::string& path);

} // namespace ontoscope
