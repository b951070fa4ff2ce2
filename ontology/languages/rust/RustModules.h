#pragma once

#include "ontology/languages/rust/CargoManifest.h"
#include "ontology/rules/Libraries.h"

#include <unordered_map>
#include <unordered_set>

namespace ontoscope::rust {

/// The crates of a workspace, and the tree that `mod` declarations make of each one's files.
/// A module is the symbol that holds its members: a file, or a `mod` with a body.
class Modules : public ModuleMap {
public:
    explicit Modules(const ProjectFiles& project);

    NamespaceKey rootNamespace(FileId file) const override;
    ModuleTarget findModule(ExprRef specifier) const override;
    int reach(FileId from, Symbol target) const override;
    bool isInactive(Symbol symbol, const Decl& decl) const override;
    std::optional<Insertion> importOf(FileId from, Symbol target) const override;
    std::string moduleName(FileId file) const override;
    bool hasProbablePaths() const override { return true; }
    std::vector<std::string> probablePaths(ExprRef specifier) const override;
    std::vector<ManifestProblem> problems() const override { return m_problems; }

    Symbol moduleAround(ScopeRef scope) const;
    /// None for the root of a crate.
    Symbol parentOf(Symbol module) const;
    /// The `mod name;` that brings the file in, if there is one.
    Symbol declarationOf(FileId file) const { return placeOf(file).declaration; }
    Symbol crateRoot(FileId file) const { return { placeOf(file).root, DeclId::File }; }
    /// Whether declarations lead to the file from a target of a manifest, so that its surroundings are certain.
    bool isAnchored(FileId file) const { return placeOf(file).isAnchored; }

    /// Whether it lies in a package, and nothing that we can read leads to it.
    bool mayBeIncluded(FileId file) const { return !isAnchored(file) && placeOf(file).package != noPackage; }

    /// Not so without a manifest, nor for tests and examples: a published package may have lost theirs.
    bool knowsDependencies(FileId file) const;
    bool hasDependencies(FileId file) const;
    virtual bool isEdition2015(FileId file) const;
    /// A crate by the name that the file can start a path with.
    ModuleTarget findCrate(FileId from, Name name) const;
    /// The `macro_rules!` of that name anywhere in the crate, in the order of its text.
    virtual std::vector<Symbol> macrosNamed(FileId inCrate, Name name) const;
    /// Whether the crate uses macros that we cannot expand among its items, and which may declare others.
    bool mayGenerateMacros(FileId inCrate) const { return m_openCrates.contains(placeOf(inCrate).root); }
    /// The crates that `#[macro_use] extern crate` names.
    std::vector<ModuleTarget> macroCrates(FileId inCrate) const;
    /// Whether a macro may give the type a member of that name.
    bool mayBeGenerated(Name type, Name member) const;
    /// The declarations of that name in the bodies of macros.
    std::vector<Symbol> templatesNamed(Name name) const;
    /// The impls of the project's traits that have a method of that name.
    std::vector<Symbol> implsOfTraitsWith(Name method) const;
    /// Whether a trait of that name has a blanket impl, or one that a macro writes.
    bool hasLooseImpl(Name trait) const;
    /// The methods of that name in the impls that the crate of a library's trait has.
    virtual std::vector<Symbol> methodsBeside(Symbol /*trait*/, Name) const { return {}; }

protected:
    static constexpr std::size_t noPackage = static_cast<std::size_t>(-1);

    struct Place {
        FileId root {};
        Symbol parent;
        Symbol declaration;
        std::size_t package = noPackage;
        /// Where the files of its `mod` declarations are.
        std::string folder;
        std::string name;
        bool isAnchored = false;
        bool isInactive = false;
        /// Its text is part of `parent`.
        bool isIncluded = false;
    };

    const FileFacts& facts(FileId file) const { return m_project.file(file).facts; }
    virtual const Place& placeOf(FileId file) const;
    virtual FileId findFile(ExprRef specifier) const;
    virtual ModuleTarget findDependency(FileId from, Name name) const;
    /// The folder of a file's package; empty if it has none.
    std::string_view packageFolderOf(FileId file) const;
    /// The folder that holds the files of its modules, unless a `#[path]` says otherwise.
    static std::string besideItself(std::string_view path);

private:
    std::size_t packageAround(std::string_view path) const;
    std::size_t packageAt(std::string_view folder) const;
    void linkPackages();
    bool isLibrary(const Place& place) const;
    bool isTarget(std::string_view path) const;
    void addCrate(FileId root, bool isAnchored);
    void addStray(FileId file);
    void addTree(FileId file, Place place);
    Place childPlace(ExprRef specifier, FileId child) const;
    std::string folderAt(ScopeRef scope) const;
    ModuleTarget libraryOf(std::size_t package) const;
    void readNotes(FileId file);
    void collectDeclarations(FileId file);

    const ProjectFiles& m_project;
    std::vector<ManifestProblem> m_problems;
    std::vector<Package> m_packages;
    /// For each package, those that it depends on, however indirectly; sorted.
    std::vector<std::vector<std::size_t>> m_reachable;
    std::unordered_map<FileId, Place> m_places;
    /// By the hash of a crate's root and a name.
    std::unordered_map<std::uint64_t, std::vector<Symbol>> m_macros;
    /// Whether the `cfg` of a declaration holds, where that depends on features.
    std::unordered_map<Symbol, bool> m_conditions;
    std::unordered_set<FileId> m_openCrates;
    // These go by the hash of a name.
    std::unordered_map<std::uint64_t, std::vector<Symbol>> m_templates;
    std::unordered_set<std::uint64_t> m_macroArguments;
    std::unordered_map<std::uint64_t, std::vector<Name>> m_traitsWithMethod;
    std::unordered_map<std::uint64_t, std::vector<Symbol>> m_implsOfTrait;
};

std::unique_ptr<LibraryMap> makeLibraryMap(const LibraryFiles& files);

} // namespace ontoscope::rust
