#include "ontology/languages/java/JvmArtifacts.h"
#include "ontology/languages/java/JvmModules.h"
#include "ontology/rules/Paths.h"
#include "ontology/rules/Remembered.h"

#include <algorithm>

namespace ontoscope::java {
namespace {

/// Finds classes by their names in the JDK's sources, in jars of sources, and in folders.
class JvmLibraries final : public LibraryMap {
public:
    explicit JvmLibraries(const LibraryFiles& files)
        : m_files(files)
    {
    }

    std::unique_ptr<ModuleMap> extend(const ModuleMap& own, const ProjectFiles& project) const override;

    std::optional<Library> libraryAround(const std::string& path) const override
    {
        const auto found = std::ranges::find_if(
            sources(), [&](const Source& source) { return paths::isInside(path, source.folder); });
        return found != sources().end() ? std::optional(found->library) : std::nullopt;
    }

    std::vector<Library> wanted() const override
    {
        std::vector<Library> libraries = findArtifacts(m_files).direct;
        libraries.insert(libraries.begin(), findJdk(m_files));
        return libraries;
    }

    /// The folders of a package. Once it has any, its key tells its name.
    const std::vector<std::string>& foldersOf(NamespaceKey key, const std::string& package) const
    {
        return m_packages
            .get(key,
                [&] {
                    std::string relative = '/' + package;
                    std::ranges::replace(relative, '.', '/');
                    Package found { package };
                    for (const std::string& root : package.empty() ? std::vector<std::string>() : sourceRoots()) {
                        if (m_files.isFolder(root + relative))
                            found.folders.push_back(root + relative);
                    }
                    return found;
                })
            .folders;
    }

    std::string_view nameOf(NamespaceKey key) const
    {
        const Package* known = m_packages.find(key);
        return known != nullptr ? known->name : std::string_view();
    }

    /// Kotlin's files need not be named after what they declare.
    std::vector<FileId> filesFor(const std::string& folder, Name name) const
    {
        std::vector<std::string> found;
        if (const std::string path = folder + '/' + std::string(name.text) + ".java"; m_files.isFile(path))
            return m_files.openAll({ &path, 1 });
        for (const std::string& file : m_files.list(folder)) {
            if (file.ends_with(".kt"))
                found.push_back(paths::join(folder, file));
        }
        return m_files.openAll(found);
    }

private:
    struct Source {
        Library library;
        std::string folder;
    };

    struct Package {
        std::string name;
        std::vector<std::string> folders;
    };

    const std::vector<Source>& sources() const
    {
        std::call_once(m_sourcesFound, [this] {
            auto [libraries, indirect] = findArtifacts(m_files);
            libraries.insert(libraries.begin(), findJdk(m_files));
            libraries.insert(libraries.end(), indirect.begin(), indirect.end());
            for (const std::string& place : m_files.configured()) {
                libraries.push_back({ std::string(paths::stemOf(place)), {}, place });
                for (const std::string& name : m_files.list(place)) {
                    if (name.ends_with("-sources.jar"))
                        libraries.push_back({ name.substr(0, name.rfind('-')), {}, paths::join(place, name) });
                }
            }
            for (const Library& library : libraries) {
                if (std::string folder
                    = m_files.isFolder(library.folder) ? library.folder : m_files.mount(library.folder);
                    !folder.empty())
                    m_sources.emplace_back(library, std::move(folder));
            }
        });
        return m_sources;
    }

    /// The JDK has a folder for each module, and Kotlin's jars one for each platform.
    const std::vector<std::string>& sourceRoots() const
    {
        std::call_once(m_rootsFound, [this] {
            for (const Source& source : sources()) {
                m_roots.push_back(source.folder);
                for (const std::string& name : m_files.list(source.folder)) {
                    if (name.starts_with("java.") || name.starts_with("jdk.") || name == "commonMain"
                        || name == "jvmMain")
                        m_roots.push_back(paths::join(source.folder, name));
                }
            }
        });
        return m_roots;
    }

    const LibraryFiles& m_files;
    mutable std::once_flag m_sourcesFound;
    mutable std::vector<Source> m_sources;
    mutable std::once_flag m_rootsFound;
    mutable std::vector<std::string> m_roots;
    Remembered<NamespaceKey, Package> m_packages;
};

class ModulesWithJvmLibraries final : public JvmModules {
public:
    ModulesWithJvmLibraries(const JvmModules& own, const ProjectFiles& project, const JvmLibraries& libraries)
        : JvmModules(own, project)
        , m_project(project)
        , m_libraries(libraries)
    {
    }

    ModuleTarget findModule(ExprRef specifier) const override
    {
        const ModuleTarget target = JvmModules::findModule(specifier);
        m_libraries.foldersOf(target.key, std::string(m_project.file(specifier.file).facts.nameOf(specifier.id).text));
        return target;
    }

    ModuleTarget findSubmodule(const Type& module, Name name) const override
    {
        const ModuleTarget own = JvmModules::findSubmodule(module, name);
        const std::string outer = packageName(module.key);
        if (own.kind == ModuleTarget::Kind::Found || (outer.empty() && module.key != NamespaceKey::Global))
            return own;
        const NamespaceKey key = nestedNamespace(module.key, name);
        const bool isInstalled
            = !m_libraries.foldersOf(key, (outer.empty() ? outer : outer + '.') + std::string(name.text)).empty();
        return isInstalled ? ModuleTarget { .kind = ModuleTarget::Kind::Found, .key = key } : own;
    }

    std::vector<FileId> libraryFilesIn(FileId from, NamespaceKey key, Name name) const override
    {
        const std::string package = rootNamespace(from) == key ? moduleName(from) : packageName(key);
        if (package.empty())
            return {};
        std::vector<FileId> files;
        for (const std::string& folder : m_libraries.foldersOf(key, package))
            std::ranges::copy(m_libraries.filesFor(folder, name), std::back_inserter(files));
        return files;
    }

private:
    std::string packageName(NamespaceKey key) const
    {
        return std::string(nameOfPackage(key).empty() ? m_libraries.nameOf(key) : nameOfPackage(key));
    }

    const ProjectFiles& m_project;
    const JvmLibraries& m_libraries;
};

std::unique_ptr<ModuleMap> JvmLibraries::extend(const ModuleMap& own, const ProjectFiles& project) const
{
    return std::make_unique<ModulesWithJvmLibraries>(jvmModules(own), project, *this);
}

} // namespace

std::unique_ptr<LibraryMap> makeLibraryMap(const LibraryFiles& files)
{
    return std::make_unique<JvmLibraries>(files);
}

} // namespace ontoscope::java
