#pragma once

#include "ontology/languages/Language.h"
#include "ontology/rules/ModuleMap.h"

#include <atomic>
#include <mutex>
#include <unordered_map>
#include <unordered_set>

namespace ontoscope::python {

/// Not empty if the file adds to Modules::Dynamics.
std::string preambleOf(const FileFacts& facts, std::string_view text);
Exposure exposureOf(const FileFacts& facts, std::string_view text);

std::unique_ptr<LibraryMap> makeLibraryMap(const LibraryFiles& files);

/// Finds modules as Python would if each project's usual folders were on its path.
class Modules : public ModuleMap {
public:
    explicit Modules(const ProjectFiles& project);
    Modules(const Modules& source, const ProjectFiles& edited);

    std::unique_ptr<ModuleMap> rebound(const ProjectFiles& edited) const override;
    NamespaceKey rootNamespace(FileId file) const override;
    ModuleTarget findModule(ExprRef specifier) const override;
    ModuleTarget findSubmodule(const Type& module, Name name) const override;
    std::string moduleName(FileId file) const override;
    std::optional<Insertion> importOf(FileId from, Symbol target) const override;
    bool hasProbablePaths() const override { return true; }
    std::vector<std::string> probablePaths(ExprRef specifier) const override;
    std::vector<ManifestProblem> problems() const override { return m_tables->problems; }

    /// Whether any class has an attribute of this name, or any code sets or probes one.
    bool isAttributeAnywhere(Name name) const;
    /// The other ways in which the project could give an object an attribute that its class does not declare.
    struct Dynamics {
        std::vector<ExprRef> objectsSetByName;
        std::vector<Symbol> classesWithSeveralBases;
    };
    const Dynamics& dynamics() const;

protected:
    /// A package, else a module, else a folder that only holds Python files; `path` has no extension.
    ModuleTarget moduleAt(const std::string& path) const;

private:
    void readManifest(const std::string& path, const std::string& text);
    FileId fileAt(const std::string& stem) const;
    /// The nearest folder above a file that is not a package.
    std::string_view importRootOf(FileId file) const;
    std::vector<std::string_view> searchPathOf(FileId file) const;

    struct Project {
        std::string folder;
        std::vector<std::string> sourceFolders;
        bool isWorkspace = false;
    };

    /// What follows from paths, heads and manifests alone. Only the first map writes it, as it is made.
    struct Tables {
        std::vector<Project> projects;
        std::vector<std::string> defaultPath;
        std::unordered_map<NamespaceKey, std::string_view> folders;
        std::vector<ManifestProblem> problems;
    };

    const ProjectFiles& m_project;
    std::shared_ptr<Tables> m_tables = std::make_shared<Tables>();
    mutable std::once_flag m_dynamicsGathered;
    mutable Dynamics m_dynamics;
    mutable std::atomic<int> m_attributeSearches = 0;
    mutable std::once_flag m_attributesGathered;
    mutable std::unordered_set<std::uint64_t> m_attributes;
};

} // namespace ontoscope::python
