#pragma once

#include "ontology/rules/ModuleMap.h"

namespace ontoscope::rust {

struct Dependency {
    /// As code writes it: with underscores.
    std::string name;
    /// The folder of its manifest; empty for one from a registry or a repository.
    std::string folder;
    /// The manifest gave it a name of its own, which wins over the library's.
    bool isRenamed = false;
    std::string package; ///< As the registry knows it.
    std::string requirement;
    bool isOptional = false;
};

/// A Cargo package, with what it inherits from its workspace filled in. Paths are absolute.
struct Package {
    std::string folder;
    std::string name;
    std::string version;
    std::string libraryName;
    std::string libraryPath;
    /// The roots of the other targets that the manifest lists.
    std::vector<std::string> targetPaths;
    /// Each file in one of these is a target, unless the manifest turns that off. Relative.
    std::vector<std::string> targetFolders;
    /// Of every kind, and for every platform.
    std::vector<Dependency> dependencies;
    /// Those that `default` turns on.
    std::vector<std::string> features;
    bool isEdition2015 = false;
};

/// Sorted by folder. A manifest that cannot be read adds a problem instead.
std::vector<Package> readPackages(
    const std::map<std::string, std::string, std::less<>>& texts, std::vector<ManifestProblem>& problems);

} // namespace ontoscope::rust
