#pragma once

#include "ontology/languages/go/GoBuildTags.h"
#include "ontology/languages/go/GoManifest.h"
#include "ontology/rules/ModuleMap.h"

#include <unordered_map>
#include <unordered_set>

namespace ontoscope::go {

std::string preambleOf(const FileFacts& facts, std::string_view text);

/// A package is the files of one folder that share a package clause; go.mod and go.work map import paths to folders.
class Modules : public ModuleMap {
public:
    explicit Modules(const ProjectFiles& project);
    Modules(const Modules& source, const ProjectFiles& edited);

    std::unique_ptr<ModuleMap> rebound(const ProjectFiles& edited) const override;
    NamespaceKey rootNamespace(FileId file) const override { return fileOf(file).package; }
    ModuleTarget findModule(ExprRef specifier) const override;
    int reach(FileId from, Symbol target) const override;
    std::string moduleName(FileId file) const override;
    std::vector<ManifestProblem> problems() const override { return m_tables->problems; }

    std::string_view packageName(FileId file) const;
    /// Whether the file is built on every platform, so that it cannot be one of several variants.
    bool isUnconstrained(FileId file) const { return fileOf(file).platforms == allPlatforms(); }
    /// Whether any platform builds it without a custom tag.
    bool isBuilt(FileId file) const { return fileOf(file).platforms != 0; }
    /// Whether a file of the package could not be read in full, or asks a tool to generate another.
    bool isIncomplete(NamespaceKey package) const { return m_tables->incomplete.contains(package); }
    bool isBuiltByDefault(FileId file) const { return (fileOf(file).platforms & 1U) != 0; }
    ModuleTarget packageIn(std::string_view folder) const;

private:
    struct File {
        NamespaceKey package {};
        Platforms platforms = 0;
        bool isTest = false;
    };

    using Mapping = Manifest::Mapping;

    File describe(FileId id) const;
    File fileOf(FileId id) const { return isLibraryFile(id) ? describe(id) : m_tables->files.at(id); }
    void read(const std::string& path, std::string_view text);
    /// The nearest one above a file, with its folder.
    static const std::pair<const std::string_view, Manifest>* nearest(
        const std::unordered_map<std::string_view, Manifest>& manifests, std::string_view path);
    std::vector<Mapping> mappingsFor(std::string_view path) const;

    /// What follows from paths, heads and manifests alone. Only the first map writes it, as it is made.
    struct Tables {
        std::unordered_map<FileId, File> files;
        std::unordered_map<std::string_view, FileId> packages; ///< For each folder, the file that stands for it.
        std::unordered_set<NamespaceKey> incomplete;
        std::unordered_map<std::string_view, Manifest> modules;
        std::unordered_map<std::string_view, Manifest> workspaces;
        std::vector<ManifestProblem> problems;
    };

    const ProjectFiles& m_project;
    std::shared_ptr<Tables> m_tables = std::make_shared<Tables>();
};

} // namespace ontoscope::go
