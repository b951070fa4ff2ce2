#include "ontology/languages/python/PythonEnvironment.h"
#include "ontology/languages/python/PythonModules.h"
#include "ontology/rules/Paths.h"
#include "ontology/rules/Remembered.h"

#include <algorithm>

namespace ontoscope::python {
namespace {

constexpr std::string_view ownStubs = "stub:/python/";
constexpr std::string_view stubsSuffix = "-stubs";

/// A module's place: "requests/adapters" in some folder of an environment.
struct InstalledModule {
    const Environment* environment = nullptr;
    std::string folder;
    std::string path;
};

std::string withoutExtension(std::string_view path)
{
    return std::string(paths::stemOf(path) == "__init__" ? paths::folderOf(path) : path.substr(0, path.rfind('.')));
}

class PythonLibraries final : public LibraryMap {
public:
    explicit PythonLibraries(const LibraryFiles& files)
        : m_files(files)
        , m_projects(files.roots().begin(), files.roots().end())
    {
        for (const std::string& path : files.manifests()) {
            if (isManifest(path) && !std::ranges::contains(m_projects, paths::folderOf(path)))
                m_projects.emplace_back(paths::folderOf(path));
        }
    }

    std::unique_ptr<ModuleMap> extend(const ModuleMap& own, const ProjectFiles& project) const override;

    std::optional<Library> libraryAround(const std::string& path) const override
    {
        const InstalledModule module = placeOf(path);
        if (module.folder.empty())
            return {};
        if (module.folder == module.environment->standard || module.folder == module.environment->typeshed)
            return standardLibrary(*module.environment);
        const std::string top = module.path.substr(0, module.path.find('/'));
        const auto& distributions = distributionsOf(module.folder);
        const auto found = distributions.find(top);
        return found != distributions.end() ? found->second : Library { top, {}, module.folder };
    }

    std::vector<Library> wanted() const override
    {
        std::vector<Library> libraries;
        for (const std::string& project : m_projects) {
            const Environment& environment = environmentIn(project);
            libraries.push_back(standardLibrary(environment));
            for (const char* name : { "/pyproject.toml", "/requirements.txt" }) {
                for (const std::string& requirement : requirementsIn(name, m_files.text(project + name)))
                    libraries.push_back(distributionNamed(environment, requirement));
            }
        }
        return libraries;
    }

    const LibraryFiles& files() const { return m_files; }

    /// For a file of the project, that of the nearest folder with a manifest.
    const Environment& environmentOf(std::string_view path) const
    {
        const std::string* nearest = nullptr;
        for (const std::string& project : m_projects) {
            if (paths::isInside(path, project) && (nearest == nullptr || nearest->size() < project.size()))
                nearest = &project;
        }
        return environmentIn(nearest != nullptr ? *nearest : std::string(paths::folderOf(path)));
    }

    /// Without a folder if the file is in no environment.
    InstalledModule placeOf(const std::string& file) const
    {
        InstalledModule best;
        for (const std::string& project : m_projects.empty() ? std::vector { m_files.home() } : m_projects) {
            const Environment& environment = environmentIn(project);
            for (const std::string& folder : foldersOf(environment)) {
                if (folder.size() > best.folder.size() && file.size() > folder.size() && paths::isInside(file, folder)
                    && !holdsProject(folder))
                    best = { &environment, folder, withoutExtension(std::string_view(file).substr(folder.size() + 1)) };
            }
        }
        if (const std::size_t end = std::min(best.path.find('/'), best.path.size());
            best.path.substr(0, end).ends_with(stubsSuffix))
            best.path.erase(end - stubsSuffix.size(), stubsSuffix.size());
        return best;
    }

    /// Stubs come first, unless the source is wanted.
    std::string fileOf(const Environment& environment, const std::string& module, bool wantsSource = false) const
    {
        std::string ofStubs = module;
        ofStubs.insert(std::min(module.find('/'), module.size()), stubsSuffix);
        for (const std::string& folder : foldersOf(environment)) {
            for (const std::string& stem : { paths::join(folder, ofStubs), paths::join(folder, module) }) {
                if (std::string found = fileAt(stem, wantsSource); !found.empty())
                    return found;
            }
        }
        return {};
    }

    std::string fileAt(const std::string& stem, bool wantsSource = false) const
    {
        for (const std::string_view ending : { "/__init__.pyi", "/__init__.py", ".pyi", ".py" }) {
            const bool mayExist = ending.starts_with('.') ? m_files.isFolder(std::string(paths::folderOf(stem)))
                                                          : m_files.isFolder(stem);
            if (mayExist && (!wantsSource || ending.ends_with(".py")) && m_files.isFile(stem + std::string(ending)))
                return stem + std::string(ending);
        }
        return {};
    }

    /// A package without an `__init__`, to which several distributions may add. None if there is no such folder.
    NamespaceKey namespaceOf(const Environment& environment, const std::string& module) const
    {
        const auto holds = [&](const std::string& folder) { return m_files.isFolder(paths::join(folder, module)); };
        const auto folder = std::ranges::find_if(environment.packages, holds);
        if (folder == environment.packages.end())
            return NamespaceKey::None;
        const NamespaceKey key = nestedNamespace(NamespaceKey { hashText(*folder) }, std::string_view(module));
        m_namespaces.get(key, [&] { return InstalledModule { &environment, *folder, module }; });
        return key;
    }

    const InstalledModule* namespaceWith(NamespaceKey key) const { return m_namespaces.find(key); }

private:
    static bool isManifest(std::string_view path)
    {
        return path.ends_with("/pyproject.toml") || path.ends_with("/setup.cfg") || path.ends_with("/requirements.txt");
    }

    static std::vector<std::string> foldersOf(const Environment& environment)
    {
        std::vector<std::string> folders { environment.typeshed, environment.standard };
        folders.insert(folders.end(), environment.packages.begin(), environment.packages.end());
        std::erase(folders, "");
        return folders;
    }

    static Library standardLibrary(const Environment& environment)
    {
        return { "Python standard library", environment.version,
            environment.standard.empty() ? environment.typeshed : environment.standard };
    }

    /// As after an editable install, which makes no library of it.
    bool holdsProject(const std::string& folder) const
    {
        return !folder.ends_with("-packages") && !std::ranges::contains(m_files.configured(), folder)
            && std::ranges::any_of(m_projects,
                [&](const std::string& project) { return folder == project || folder == project + "/src"; });
    }

    const Environment& environmentIn(const std::string& folder) const
    {
        return m_environments.get(folder, [&] { return findEnvironment(m_files, folder); });
    }

    const std::map<std::string, Library, std::less<>>& distributionsOf(const std::string& folder) const
    {
        return m_distributions.get(folder, [&] { return distributionsIn(m_files, folder); });
    }

    Library distributionNamed(const Environment& environment, const std::string& name) const
    {
        for (const std::string& folder : environment.packages) {
            if (const auto found = distributionsOf(folder).find(name); found != distributionsOf(folder).end())
                return found->second;
            if (!fileAt(paths::join(folder, name)).empty())
                return { name, {}, folder };
        }
        return { name };
    }

    const LibraryFiles& m_files;
    std::vector<std::string> m_projects;
    Remembered<std::string, Environment> m_environments;
    Remembered<std::string, std::map<std::string, Library, std::less<>>> m_distributions;
    Remembered<NamespaceKey, InstalledModule> m_namespaces;
};

class ModulesWithPythonLibraries final : public Modules {
public:
    ModulesWithPythonLibraries(const Modules& own, const ProjectFiles& project, const PythonLibraries& libraries)
        : Modules(own, project)
        , m_files(project)
        , m_libraries(libraries)
    {
    }

    ModuleTarget findModule(ExprRef specifier) const override
    {
        const SourceFile& from = m_files.file(specifier.file);
        const std::string name(from.facts.nameOf(specifier.id).text);
        if (isLibraryFile(specifier.file) && name.starts_with('.')) {
            std::string_view folder = from.path;
            for (auto dots = std::ranges::count(name, '.'); dots > 0; --dots)
                folder = paths::folderOf(folder);
            const InstalledModule package = m_libraries.placeOf(std::string(folder) + "/__init__.py");
            const std::string file = m_libraries.fileAt(std::string(folder));
            return file.empty() && package.environment != nullptr ? installed(*package.environment, package.path)
                                                                  : opened(file);
        }
        const ModuleTarget own
            = isLibraryFile(specifier.file) ? moduleAt(paths::join(ownStubs, name)) : Modules::findModule(specifier);
        if (own.symbol || name.starts_with('.') || from.origin == Origin::Stub)
            return own;
        const ModuleTarget found = installed(environmentOf(specifier.file), name);
        return found.symbol || own.key == NamespaceKey::None ? found : own;
    }

    ModuleTarget findSubmodule(const Type& module, Name name) const override
    {
        const InstalledModule* shared = m_libraries.namespaceWith(module.key);
        if (shared != nullptr)
            return installed(*shared->environment, shared->path + '/' + std::string(name.text));
        if (!isLibraryFile(module.symbol.file))
            return Modules::findSubmodule(module, name);
        const std::string& path = m_files.head(module.symbol.file).path;
        if (paths::stemOf(path) != "__init__")
            return {};
        const std::string beside = m_libraries.fileAt(paths::join(paths::folderOf(path), name.text));
        const InstalledModule package = m_libraries.placeOf(path);
        return beside.empty() && package.environment != nullptr
            ? installed(*package.environment, package.path + '/' + std::string(name.text))
            : opened(beside);
    }

    Symbol originalOf(FileId from, Symbol stub) const override
    {
        const std::string& path = m_files.head(stub.file).path;
        if (stub.id != DeclId::File || !path.ends_with(".pyi"))
            return {};
        if (path.starts_with(ownStubs))
            return installed(environmentOf(from), withoutExtension(path.substr(ownStubs.size()))).symbol;
        const InstalledModule module = m_libraries.placeOf(path);
        return module.environment != nullptr ? opened(m_libraries.fileOf(*module.environment, module.path, true)).symbol
                                             : Symbol();
    }

    std::string moduleName(FileId file) const override
    {
        if (!isLibraryFile(file))
            return Modules::moduleName(file);
        std::string name = m_libraries.placeOf(m_files.head(file).path).path;
        std::ranges::replace(name, '/', '.');
        return name;
    }

private:
    const Environment& environmentOf(FileId file) const
    {
        const FileHead& head = m_files.head(file);
        if (const Environment* around = isLibraryFile(file) ? m_libraries.placeOf(head.path).environment : nullptr)
            return *around;
        return m_libraries.environmentOf(
            head.origin == Origin::Stub && !m_files.roots().empty() ? m_files.roots().front() : head.path);
    }

    ModuleTarget opened(const std::string& path) const
    {
        const FileId own = m_files.findFile(path);
        const FileId file = own != FileId::None ? own : m_libraries.files().open(path);
        return file != FileId::None ? ModuleTarget::ofFile(file) : ModuleTarget { ModuleTarget::Kind::External };
    }

    ModuleTarget installed(const Environment& environment, const std::string& module) const
    {
        const std::string file = m_libraries.fileOf(environment, module);
        const NamespaceKey key = file.empty() ? m_libraries.namespaceOf(environment, module) : NamespaceKey::None;
        return key != NamespaceKey::None ? ModuleTarget { .kind = ModuleTarget::Kind::Found, .key = key }
                                         : opened(file);
    }

    const ProjectFiles& m_files;
    const PythonLibraries& m_libraries;
};

std::unique_ptr<ModuleMap> PythonLibraries::extend(const ModuleMap& own, const ProjectFiles& project) const
{
    return std::make_unique<ModulesWithPythonLibraries>(static_cast<const Modules&>(own), project, *this);
}

} // namespace

std::unique_ptr<LibraryMap> makeLibraryMap(const LibraryFiles& files)
{
    return std::make_unique<PythonLibraries>(files);
}

} // namespace ontoscope::python
