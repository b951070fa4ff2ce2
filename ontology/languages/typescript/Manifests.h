#pragma once

#include "ontology/rules/ModuleMap.h"

#include <optional>

namespace ontoscope::typescript {

/// One entry of `paths`, `exports` or `imports`. A `*` in the pattern stands for the same text in the targets.
struct PathRule {
    std::string pattern;
    std::vector<std::string> targets; ///< Best first.
};

/// The targets of the most specific rule that matches, with the `*` filled in; nothing if no rule does.
std::optional<std::vector<std::string>> applyRules(std::span<const PathRule> rules, std::string_view specifier);

/// A package.json. Its paths are relative to its folder, as written.
struct Package {
    std::string folder;
    std::string name;
    std::vector<std::string> entries;
    std::vector<PathRule> exports;
    std::vector<PathRule> imports;
    std::map<std::string, std::string, std::less<>> dependencies;
};

/// A tsconfig.json or jsconfig.json with all that it extends. Its paths are absolute.
struct CompilerOptions {
    std::string baseUrl;
    std::string outDir;
    std::string rootDir;
    std::vector<std::string> rootDirs;
    std::vector<PathRule> paths;
};

/// What a workspace's manifests say. Immutable once built.
class Manifests {
public:
    explicit Manifests(const ProjectFiles& project);
    static bool isManifest(std::string_view fileName);

    const Package* packageIn(std::string_view folder) const;
    const Package* packageAround(std::string_view path) const;
    /// The package that a name means to a file: its own, one that it links to, or one of its workspace.
    const Package* findPackage(std::string_view from, std::string_view name) const;
    /// The nearest configuration, then those that it refers to; empty if there is none.
    std::span<const CompilerOptions> optionsAround(std::string_view path) const;
    /// The folder of the nearest package or configuration.
    std::string_view projectAround(std::string_view path) const;
    const std::vector<ManifestProblem>& problems() const { return m_problems; }

private:
    class Reader;

    bool isInWorkspace(std::string_view workspace, const Package& package) const;

    std::map<std::string, Package, std::less<>> m_packages; ///< By folder, like the next two.
    std::map<std::string, std::vector<std::string>, std::less<>> m_workspaces;
    std::map<std::string, std::vector<CompilerOptions>, std::less<>> m_options;
    std::multimap<std::string_view, const Package*> m_packagesByName;
    std::vector<ManifestProblem> m_problems;
};

} // namespace ontoscope::typescript
