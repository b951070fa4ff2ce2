#pragma once

#include "ontology/rules/ModuleMap.h"

#include <unordered_map>

namespace ontoscope::swift {

bool isManifest(std::string_view fileName);
bool isTestPath(std::string_view path);

/// Each module is a namespace. A file's module is its package target, else its pod or Xcode project, else what the
/// usual layout suggests.
class Modules final : public ModuleMap {
public:
    explicit Modules(const ProjectFiles& files);

    NamespaceKey rootNamespace(FileId file) const override;
    ModuleTarget findModule(ExprRef specifier) const override;
    int reach(FileId from, Symbol target) const override;
    std::vector<ExprRef> sharedWildcards(FileId file) const override;
    std::string moduleName(FileId file) const override;
    std::optional<Insertion> importOf(FileId from, Symbol target) const override;

    /// The nearest module of that name, or External.
    ModuleTarget moduleNamed(FileId from, Name name) const;

private:
    struct Module {
        std::string name;
        std::string folder;
        bool isTarget = false; ///< Otherwise it may really be several, and namesakes are told apart by their folders.
        std::vector<ExprRef> exported; ///< Its `@_exported` imports.
        std::vector<std::size_t> imported;
        std::vector<bool> loads; ///< By module: those that its imports lead to.
        std::vector<std::size_t> tested;
    };

    void readManifests();
    std::size_t addModule(std::string_view name, std::string folder, bool isTarget);
    std::size_t moduleAt(std::string_view path);
    void readImports();
    /// Zero for none.
    std::size_t find(FileId from, Name name) const;
    std::size_t moduleOf(FileId file) const;

    const ProjectFiles& m_files;
    std::vector<Module> m_modules = std::vector<Module>(1); ///< The first is that of the stubs.
    std::map<std::string, std::size_t, std::less<>> m_byFolder;
    std::unordered_multimap<std::uint64_t, std::size_t> m_byName;
    std::vector<std::uint32_t> m_moduleOfFile;
};

} // namespace ontoscope::swift
