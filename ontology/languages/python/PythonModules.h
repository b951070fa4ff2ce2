#pragma once

#include "ontology/rules/ModuleMap.h"

#include <mutex>
#include <unordered_map>
#include <unordered_set>

namespace ontoscope::python {

/// Finds modules as Python would if each project's usual folders were on its path.
class Modules final : public ModuleMap {
public:
    explicit Modules(const ProjectFiles& project);

    NamespaceKey rootNamespace(FileId file) const override;
    ModuleTarget findModule(ExprRef specifier) const override;
    ModuleTarget findSubmodule(const Type& module, Name name) const override;
    std::string moduleName(FileId file) const override;
    std::optional<Insertion> importOf(FileId from, Symbol target) const override;
    std::vector<std::string> probablePaths(ExprRef specifier) const override;
    std::vector<ManifestProblem> problems() const override { return m_problems; }

    /// All the ways in which the project could give an object an attribute that its class does not declare.
    struct Dynamics {
        std::unordered_set<std::uint64_t> attributes; ///< The names that any class has, or any code sets or probes.
        std::vector<ExprRef> objectsSetByName;
        std::vector<Symbol> classesWithSeveralBases;
    };
    const Dynamics& dynamics() const;

private:
    void readManifest(const std::string& path, const std::string& text);
    /// A package, else a module, else a folder that only holds Python files; `path` has no extension.
    ModuleTarget moduleAt(const std::string& path) const;
    FileId fileAt(const std::string& stem) const;
    /// The nearest folder above a file that is not a package.
    std::string_view importRootOf(FileId file) const;
    std::vector<std::string_view> searchPathOf(FileId file) const;

    struct Project {
        std::string folder;
        std::vector<std::string> sourceFolders;
        bool isWorkspace = false;
    };

    const ProjectFiles& m_project;
    std::vector<Project> m_projects;
    std::vector<std::string> m_defaultPath;
    std::unordered_map<NamespaceKey, std::string_view> m_folders;
    std::vector<ManifestProblem> m_problems;
    mutable std::once_flag m_dynamicsGathered;
    mutable Dynamics m_dynamics;
};

} // namespace ontoscope::python
