#pragma once

#include "ontology/languages/java/JvmProjects.h"
#include "ontology/rules/Libraries.h"

#include <memory>
#include <unordered_map>

namespace ontoscope::java {

/// Packages and projects, for Java and Kotlin together.
class JvmModules : public ModuleMap {
public:
    explicit JvmModules(const ProjectFiles& files);
    JvmModules(const JvmModules& source, const ProjectFiles& edited);

    std::unique_ptr<ModuleMap> rebound(const ProjectFiles& edited) const override;
    NamespaceKey rootNamespace(FileId file) const override;
    ModuleTarget findModule(ExprRef specifier) const override;
    ModuleTarget findSubmodule(const Type& module, Name name) const override;
    int reach(FileId from, Symbol target) const override;
    std::string moduleName(FileId file) const override;
    std::optional<Insertion> importOf(FileId from, Symbol target) const override;
    std::vector<ManifestProblem> problems() const override;

    bool hasSources(NamespaceKey package) const;
    /// Whether every class of a package that `from` can name is in sight.
    bool isComplete(FileId from, NamespaceKey package) const;

protected:
    /// The dotted name of a package that the project or the stubs have, or of a prefix of one; else nothing.
    std::string_view nameOfPackage(NamespaceKey package) const;

private:
    static constexpr std::size_t noProject = -1;

    struct Place {
        NamespaceKey package = NamespaceKey::Global;
        std::string_view packageName;
        std::string_view sourceRoot; ///< Its folder, without the part that repeats the package.
        std::size_t project = noProject;
        bool isStub = false; ///< Or of a library.
        bool isTest = false; ///< In a source set that the main one cannot see.
        bool isScript = false;
    };

    void addFile(FileId id, const std::map<std::string_view, std::size_t>& projectOfFolder);
    Place placeOf(FileId file) const;
    int reachOfProject(std::size_t from, std::size_t target) const;

    /// What follows from paths, heads and manifests alone. Only the first map writes it, as it is made.
    struct Tables {
        std::vector<Project> projects;
        std::vector<Place> places; ///< By FileId.
        /// Every package and every prefix of one, with a file from each source root that has the package itself.
        std::unordered_map<NamespaceKey, std::vector<FileId>> packages;
        std::unordered_map<NamespaceKey, std::string_view> packageNames;
        /// Kotlin files, by the class in which Java finds their top-level members.
        std::unordered_map<NamespaceKey, FileId> facades;
    };

    const ProjectFiles& m_files;
    std::shared_ptr<Tables> m_tables = std::make_shared<Tables>();
};

/// The map of a file of the family.
inline const JvmModules& jvmModules(const ModuleMap& map)
{
    return static_cast<const JvmModules&>(map);
}

std::unique_ptr<ModuleMap> makeModuleMap(const ProjectFiles& files);
std::unique_ptr<LibraryMap> makeLibraryMap(const LibraryFiles& files);
/// The package, and on a second line the class that `@file:JvmName` asks for.
std::string preambleOf(const FileFacts& facts, std::string_view text);
bool isJvmTestPath(std::string_view path);

} // namespace ontoscope::java
