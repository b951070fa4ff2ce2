#include "ontology/languages/typescript/NodeModules.h"
#include "ontology/languages/typescript/TypeScriptModules.h"
#include "ontology/languages/typescript/Vocabulary.h"
#include "ontology/rules/Paths.h"

#include <algorithm>

namespace ontoscope::typescript {
namespace {

class NodeLibraries final : public LibraryMap {
public:
    explicit NodeLibraries(const LibraryFiles& disk)
        : files(disk)
        , modules(disk)
    {
    }

    std::unique_ptr<ModuleMap> extend(const ModuleMap& own, const ProjectFiles& project) const override;

    std::optional<Library> libraryAround(const std::string& path) const override
    {
        constexpr std::string_view mark = "/node_modules/";
        std::size_t start = path.rfind(mark);
        start = start == std::string::npos ? 0 : start + mark.size();
        // A project may itself lie in such a folder.
        if (std::ranges::any_of(files.roots(),
                [&](const std::string& root) { return root.size() >= start && paths::isInside(path, root); }))
            start = 0;
        for (const std::string& place : files.configured())
            start = path.size() > place.size() && paths::isInside(path, place) ? std::max(start, place.size() + 1)
                                                                               : start;
        if (start == 0)
            return {};
        const std::string_view name = packageNameIn(std::string_view(path).substr(start));
        return libraryIn(path.substr(0, start + name.size()), name);
    }

    std::vector<Library> wanted() const override
    {
        std::vector<std::string> own;
        std::vector<Library> libraries;
        for (const std::string& path : files.manifests()) {
            const std::string folder(paths::folderOf(path));
            if (!path.ends_with("/package.json"))
                continue;
            own.push_back(textOf(field(modules.manifestIn(folder), "name")));
            for (const char* kind : { "dependencies", "devDependencies" }) {
                for (const auto& [name, version] : field(modules.manifestIn(folder), kind).items())
                    libraries.push_back(libraryIn(modules.packageFolder(folder, name), name));
            }
        }
        std::erase_if(libraries, [&](const Library& library) { return std::ranges::contains(own, library.name); });
        if (!std::ranges::contains(libraries, "typescript", &Library::name) && !files.roots().empty())
            libraries.insert(libraries.begin(), libraryIn(modules.compilerFolder(files.roots().front()), "typescript"));
        return libraries;
    }

    const LibraryFiles& files;
    NodeModules modules;

private:
    Library libraryIn(const std::string& folder, std::string_view name) const
    {
        return { std::string(name), folder.empty() ? "" : textOf(field(modules.manifestIn(folder), "version")),
            folder };
    }
};

class ModulesWithNodeLibraries final : public ModuleMap {
public:
    ModulesWithNodeLibraries(const ModuleMap& own, const ProjectFiles& project, const NodeLibraries& libraries)
        : m_own(own)
        , m_project(project)
        , m_libraries(libraries)
    {
    }

    NamespaceKey rootNamespace(FileId file) const override { return m_own.rootNamespace(file); }
    ModuleTarget findSubmodule(const Type& module, Name name) const override
    {
        return m_own.findSubmodule(module, name);
    }
    int reach(FileId from, Symbol target) const override
    {
        return isLibraryFile(target.file) ? 1 : m_own.reach(from, target);
    }

    ModuleTarget findModule(ExprRef specifier) const override
    {
        const ModuleTarget outside { ModuleTarget::Kind::External };
        const ModuleTarget own = isLibraryFile(specifier.file) ? outside : m_own.findModule(specifier);
        const bool isSketched = own.symbol && m_project.head(own.symbol.file).origin == Origin::Stub;
        if (own.kind != ModuleTarget::Kind::External && !isSketched)
            return own;
        const SourceFile& from = m_project.file(specifier.file);
        const Name name = from.facts.nameOf(specifier.id);
        const std::string path = m_libraries.modules.resolve(from.path, name.text);
        if (const Symbol ambient
            = path.ends_with("ts") || name.text.starts_with('.') ? Symbol() : ambientModule(from.path, name))
            return { ModuleTarget::Kind::Found, ambient };
        const FileId known = m_project.findFile(path);
        const FileId file = known != FileId::None ? known : m_libraries.files.open(path);
        if (file == FileId::None || (isSketched && !path.ends_with("ts")))
            return own;
        // A package's declarations may be a script that declares it as a module.
        const Symbol declared = moduleAmong({ &file, isLibraryFile(file) ? 1U : 0U }, name);
        return declared ? ModuleTarget { ModuleTarget::Kind::Found, declared } : ModuleTarget::ofFile(file);
    }

    std::vector<FileId> libraryFilesIn(FileId from, NamespaceKey /*key*/, Name /*name*/) const override
    {
        // A stub, and the compiler where it is installed for all projects, are read for the one that was opened.
        const FileHead& head = m_project.head(from);
        const auto isAround = [&](const std::string& root) { return paths::isInside(head.path, root); };
        const bool isApart = head.origin >= Origin::Stub && !m_project.roots().empty()
            && std::ranges::none_of(m_project.roots(), isAround);
        const std::string path = isApart ? m_project.roots().front() + "/index.ts" : head.path;
        std::vector<FileId> files = m_libraries.modules.standardFilesFor(path);
        std::ranges::copy(m_libraries.modules.typePackagesFor(path), std::back_inserter(files));
        return files;
    }

    Symbol originalOf(FileId /*from*/, Symbol stub) const override
    {
        const bool isLibrary = stub.id == DeclId::File && isLibraryFile(stub.file);
        const FileId source
            = m_libraries.files.open(isLibrary ? m_libraries.modules.sourceOf(m_project.head(stub.file).path) : "");
        return source != FileId::None ? Symbol { source, DeclId::File } : Symbol();
    }

    std::string moduleName(FileId file) const override { return isLibraryFile(file) ? "" : m_own.moduleName(file); }

private:
    Symbol moduleAmong(std::span<const FileId> files, Name name) const
    {
        for (const Symbol symbol : m_libraries.files.declared(files, name)) {
            const SourceFile& file = m_project.file(symbol.file);
            // In a module, such a block only adds to another.
            if (!file.preamble.empty() && file.facts[symbol.id].kind == DeclKind::Module
                && file.facts[symbol.id].has(isAmbientModuleFlag))
                return symbol;
        }
        return {};
    }

    Symbol ambientModule(const std::string& from, Name name) const
    {
        return moduleAmong(m_libraries.modules.typePackagesFor(from), name);
    }

    const ModuleMap& m_own;
    const ProjectFiles& m_project;
    const NodeLibraries& m_libraries;
};

std::unique_ptr<ModuleMap> NodeLibraries::extend(const ModuleMap& own, const ProjectFiles& project) const
{
    return std::make_unique<ModulesWithNodeLibraries>(own, project, *this);
}

} // namespace

std::unique_ptr<LibraryMap> makeLibraryMap(const LibraryFiles& files)
{
    return std::make_unique<NodeLibraries>(files);
}

} // namespace ontoscope::typescript
