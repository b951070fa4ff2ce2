#include "ontology/languages/rust/CargoRegistry.h"
#include "ontology/languages/rust/RustMarks.h"
#include "ontology/languages/rust/RustModules.h"
#include "ontology/rules/Paths.h"

#include <algorithm>

namespace ontoscope::rust {
namespace {

/// In a crate with more, such as generated bindings, impls are looked for only near their type.
constexpr std::size_t mostFilesOfCrate = 500;

/// Where the standard library has the methods of the types that no file declares.
constexpr auto primitiveFiles = std::to_array<std::pair<std::string_view, std::string_view>>(
    { { "Array", "core/src/array/mod.rs" }, { "RawPointer", "core/src/ptr/const_ptr.rs" },
        { "RawPointer", "core/src/ptr/mut_ptr.rs" }, { "Slice", "core/src/slice/mod.rs" },
        { "Slice", "core/src/slice/ascii.rs" }, { "Slice", "alloc/src/slice.rs" }, { "bool", "core/src/bool.rs" },
        { "char", "core/src/char/methods.rs" }, { "f32", "core/src/num/f32.rs" }, { "f32", "std/src/num/f32.rs" },
        { "f64", "core/src/num/f64.rs" }, { "f64", "std/src/num/f64.rs" }, { "str", "core/src/str/mod.rs" },
        { "str", "core/src/str/traits.rs" }, { "str", "alloc/src/str.rs" }, { "u8", "core/src/num/mod.rs" } });

class RustLibraries final : public LibraryMap {
public:
    explicit RustLibraries(const LibraryFiles& disk)
        : files(disk)
        , registry(disk)
    {
    }

    std::unique_ptr<ModuleMap> extend(const ModuleMap& own, const ProjectFiles& project) const override;

    std::optional<Library> libraryAround(const std::string& path) const override
    {
        if (isStandard(path))
            return standardLibrary();
        const Package& package = registry.packageAround(path);
        return registry.holds(path) ? std::optional<Library>({ package.name, package.version, package.folder })
                                    : std::nullopt;
    }

    std::vector<Library> wanted() const override
    {
        std::vector<Library> libraries { standardLibrary() };
        for (const std::string& project : registry.projects()) {
            const Package& package = registry.packageIn(project);
            for (const Dependency& dependency : package.dependencies) {
                const std::string folder = registry.folderOf(package, dependency);
                if (!std::ranges::contains(registry.projects(), folder) && (!folder.empty() || !dependency.isOptional))
                    libraries.push_back({ dependency.package,
                        folder.empty() ? dependency.requirement : registry.packageIn(folder).version, folder });
            }
        }
        return libraries;
    }

    bool isStandard(std::string_view path) const
    {
        return !registry.standardFolder().empty() && paths::isInside(path, registry.standardFolder());
    }

    FileId standardFile(std::string_view relative) const
    {
        return registry.standardFolder().empty() ? FileId::None
                                                 : files.open(paths::join(registry.standardFolder(), relative));
    }

    /// Those that may have impls for what a file declares.
    const std::vector<FileId>& filesAround(const std::string& path) const
    {
        const std::string crate(paths::folderOf(registry.packageAround(path).libraryPath));
        if (!isStandard(path) && paths::isInside(path, crate) && !crate.empty()) {
            const auto& whole = m_groups.get(crate + '/', [&] {
                std::vector<std::string> sources;
                addSources(crate, true, sources);
                return sources.size() > mostFilesOfCrate ? std::vector<FileId>() : files.openAll(sources);
            });
            if (!whole.empty())
                return whole;
        }
        return m_groups.get(path, [&] {
            std::vector<std::string> sources { path };
            addSources(path.ends_with("/mod.rs") ? std::string(paths::folderOf(path)) : path.substr(0, path.rfind('.')),
                false, sources);
            return files.openAll(sources);
        });
    }

    const LibraryFiles& files;
    CargoRegistry registry;

private:
    Library standardLibrary() const { return { "Rust standard library", {}, registry.standardFolder() }; }

    void addSources(const std::string& folder, bool isDeep, std::vector<std::string>& sources) const
    {
        for (const std::string& name : files.list(folder)) {
            const std::string path = paths::join(folder, name);
            if (name == "tests" || name == "tests.rs" || sources.size() > mostFilesOfCrate
                || std::ranges::contains(sources, path))
                continue;
            if (name.ends_with(".rs"))
                sources.push_back(path);
            else if (isDeep && !name.contains('.') && files.realPath(path) == files.realPath(folder) + '/' + name)
                addSources(path, true, sources);
        }
    }

    Remembered<std::string, std::vector<FileId>> m_groups;
};

/// A library's file gets its place from its path, so that no crate need be read whole.
class ModulesWithRustLibraries final : public Modules {
public:
    ModulesWithRustLibraries(const Modules& own, const ProjectFiles& project, const RustLibraries& libraries)
        : Modules(own)
        , m_files(project)
        , m_libraries(libraries)
    {
    }

    bool isEdition2015(FileId file) const override
    {
        return isLibraryFile(file) ? packageOf(file).isEdition2015 : Modules::isEdition2015(file);
    }

    std::vector<Symbol> macrosNamed(FileId inCrate, Name name) const override
    {
        if (!isLibraryFile(inCrate))
            return Modules::macrosNamed(inCrate, name);
        const std::string& path = m_files.head(inCrate).path;
        return m_libraries.isStandard(path) ? standardMacros(name)
                                            : ofKind(m_libraries.filesAround(path), name, DeclKind::Macro);
    }

    std::vector<Symbol> methodsBeside(Symbol trait, Name name) const override
    {
        return ofKind(m_libraries.filesAround(m_files.head(trait.file).path), name, DeclKind::Method);
    }

    std::vector<FileId> libraryFilesExtending(FileId /*from*/, Symbol type) const override
    {
        if (isLibraryFile(type.file))
            return m_libraries.filesAround(m_files.head(type.file).path);
        std::vector<FileId> files;
        for (const auto& [name, path] : primitiveFiles) {
            if (facts(type.file).nameOf(type.id).text == name)
                files.push_back(m_libraries.standardFile(path));
        }
        std::erase(files, FileId::None);
        return files;
    }

    Symbol originalOf(FileId /*from*/, Symbol stub) const override
    {
        if (isLibraryFile(stub.file))
            return {};
        const Decl& decl = facts(stub.file)[stub.id];
        const Name name = facts(stub.file).nameOf(stub.id);
        if (decl.kind == DeclKind::Macro) {
            const std::vector<Symbol> macros = standardMacros(name);
            return macros.empty() ? Symbol() : macros.front();
        }
        if (decl.kind == DeclKind::Module && name == "std")
            return rootOf(m_libraries.standardFile("std/src/lib.rs"));
        const FileId prelude
            = stub.id == DeclId::File ? m_libraries.standardFile("std/src/prelude/mod.rs") : FileId::None;
        for (const Name edition : { Name("rust_2024"), Name("rust_2021") }) {
            if (const auto found = ofKind({ &prelude, prelude != FileId::None ? 1U : 0U }, edition, DeclKind::Module);
                !found.empty())
                return found.front();
        }
        return {};
    }

protected:
    const Place& placeOf(FileId file) const override
    {
        return isLibraryFile(file) ? m_libraryPlaces.get(file, [&] { return placeByPath(file); })
                                   : Modules::placeOf(file);
    }

    FileId findFile(ExprRef specifier) const override
    {
        if (!isLibraryFile(specifier.file))
            return Modules::findFile(specifier);
        const std::vector<std::string> places = probablePaths(specifier);
        const auto found = std::ranges::find_if(places,
            [this](const std::string& path) { return path.ends_with(".rs") && m_libraries.files.isFile(path); });
        return found != places.end() ? m_libraries.files.open(*found) : FileId::None;
    }

    ModuleTarget findDependency(FileId from, Name name) const override
    {
        const ModuleTarget own = isLibraryFile(from) ? ModuleTarget() : Modules::findDependency(from, name);
        if (own.symbol)
            return own;
        // Everywhere else, the stubs stand for these.
        const bool isInStandard = m_libraries.isStandard(m_files.head(from).path) && isLibraryFile(from);
        if (name == "proc_macro" || (isInStandard && (name == "core" || name == "alloc")))
            return crateAt(m_libraries.standardFile(std::string(name.text) + "/src/lib.rs"));
        const Package& package = isLibraryFile(from)
            ? packageOf(from)
            : m_libraries.registry.packageIn(std::string(packageFolderOf(from)));
        const auto dependency = std::ranges::find(package.dependencies, name.text, &Dependency::name);
        if (dependency == package.dependencies.end() || isInStandard)
            return own;
        const std::string& root
            = m_libraries.registry.packageIn(m_libraries.registry.folderOf(package, *dependency)).libraryPath;
        const FileId known = m_files.findFile(root);
        return crateAt(known != FileId::None ? known : m_libraries.files.open(root));
    }

private:
    static Symbol rootOf(FileId file) { return file != FileId::None ? Symbol { file, DeclId::File } : Symbol(); }

    static ModuleTarget crateAt(FileId root)
    {
        return root != FileId::None ? ModuleTarget::ofFile(root) : ModuleTarget { ModuleTarget::Kind::External };
    }

    const Package& packageOf(FileId file) const { return m_libraries.registry.packageAround(m_files.head(file).path); }

    std::vector<Symbol> ofKind(std::span<const FileId> files, Name name, DeclKind kind) const
    {
        std::vector<Symbol> symbols = m_libraries.files.declared(files, name);
        std::erase_if(symbols, [&](Symbol symbol) { return facts(symbol.file)[symbol.id].kind != kind; });
        return symbols;
    }

    std::vector<Symbol> standardMacros(Name name) const
    {
        std::vector<FileId> files;
        for (const char* path : { "std/src/macros.rs", "alloc/src/macros.rs", "core/src/macros/mod.rs" })
            files.push_back(m_libraries.standardFile(path));
        std::erase(files, FileId::None);
        return ofKind(files, name, DeclKind::Macro);
    }

    Place placeByPath(FileId file) const
    {
        const std::string& path = m_files.head(file).path;
        const Package& package = packageOf(file);
        const std::string top(paths::folderOf(package.libraryPath));
        const FileId root = m_libraries.files.open(package.libraryPath);
        Place place { .root = root != FileId::None ? root : file,
            .folder = std::string(paths::folderOf(path)),
            .name = package.libraryName };
        if (place.root == file)
            return place;

        place.folder = besideItself(path);
        place.parent = rootOf(root);
        place.name += paths::isInside(place.folder, top) ? place.folder.substr(top.size()) : "";
        std::ranges::replace(place.name, '/', '.');
        for (std::string above(paths::folderOf(place.folder)); above.size() > top.size() && place.parent.file == root;
            above = std::string(paths::folderOf(above))) {
            for (const std::string& candidate : { above + ".rs", above + "/mod.rs" }) {
                if (const FileId parent
                    = m_libraries.files.isFile(candidate) ? m_libraries.files.open(candidate) : FileId::None;
                    parent != FileId::None)
                    place.parent = rootOf(parent);
            }
        }
        const auto declared = ofKind({ &place.parent.file, 1 }, paths::fileNameOf(place.folder), DeclKind::Module);
        if (!declared.empty()) {
            place.declaration = declared.front();
            place.parent
                = moduleAround({ declared.front().file, facts(declared.front().file)[declared.front().id].scope });
        }
        return place;
    }

    const ProjectFiles& m_files;
    const RustLibraries& m_libraries;
    Remembered<FileId, Place> m_libraryPlaces;
};

std::unique_ptr<ModuleMap> RustLibraries::extend(const ModuleMap& own, const ProjectFiles& project) const
{
    return std::make_unique<ModulesWithRustLibraries>(static_cast<const Modules&>(own), project, *this);
}

} // namespace

std::unique_ptr<LibraryMap> makeLibraryMap(const LibraryFiles& files)
{
    return std::make_unique<RustLibraries>(files);
}

} // namespace ontoscope::rust
