#pragma once

#include "ontology/model/SourceFile.h"
#include "ontology/rules/Type.h"

#include <map>
#include <memory>
#include <optional>

namespace ontoscope {

/// The files of a workspace, as a language's rules see them. Immutable; nothing here touches the disk.
class ProjectFiles {
public:
    virtual ~ProjectFiles() = default;

    /// May have to load the file, so a loop over many files asks head() or filesMayMention() first.
    virtual const SourceFile& file(FileId id) const = 0;
    virtual const FileHead& head(FileId id) const = 0;
    /// This and the lists below know nothing of libraries.
    virtual FileId findFile(std::string_view path) const = 0;
    /// Every file, stubs included, sorted by path.
    virtual std::span<const FileId> files() const = 0;
    /// The declarations of a name outside function bodies, in all files, ordered by path and then by id.
    virtual std::vector<Symbol> declarationsNamed(Name name) const = 0;
    /// All files whose facts hold the name, and a few that do not, sorted by path. A lowering can mark a file for this
    /// by interning a name that no source could spell.
    virtual std::vector<FileId> filesMayMention(Name name) const = 0;
    /// The folders that were opened.
    virtual std::span<const std::string> roots() const = 0;
    /// Folders that `.ontoscope.toml` names as places where imports start.
    virtual std::span<const std::string> sourceRoots() const = 0;
    /// The text of each file that some Language::isManifest accepts, by its absolute path.
    virtual const std::map<std::string, std::string, std::less<>>& manifests() const = 0;
};

struct ModuleTarget {
    enum class Kind : std::uint8_t {
        Unknown,
        Found,
        External, ///< A dependency, or part of the standard library.
        Missing, ///< It would be in the workspace, and is not.
    };

    Kind kind = Kind::Unknown;
    Symbol symbol; ///< The module; for a namespace, the declaration to show for it, if there is one.
    NamespaceKey key {};

    static ModuleTarget ofFile(FileId file) { return { Kind::Found, { file, DeclId::File } }; }
};

struct ManifestProblem {
    std::string path;
    std::string message;
};

struct Insertion {
    std::uint32_t offset = 0;
    std::string text;
};

/// How the files of one family of languages find each other. Built once from the paths, the manifests and the files'
/// facts; then any thread may call it.
class ModuleMap {
public:
    virtual ~ModuleMap() = default;

    /// A map for files with the same ids, heads and manifests as this one's, but with other texts, which shares what
    /// follows from those alone. This map outlives it. Null means that a new map is as cheap.
    virtual std::unique_ptr<ModuleMap> rebound(const ProjectFiles& /*edited*/) const { return nullptr; }

    /// The namespace that the top of a file adds to, or None if the file is a module of its own.
    virtual NamespaceKey rootNamespace(FileId /*file*/) const { return NamespaceKey::Global; }
    /// What a Module expression names.
    virtual ModuleTarget findModule(ExprRef /*specifier*/) const { return {}; }
    /// A member that a module has by the layout of its files, not by a declaration.
    virtual ModuleTarget findSubmodule(const Type& /*module*/, Name /*name*/) const { return {}; }
    /// How near a member of a namespace is to a file: zero is out of sight (file-private, not included, another
    /// project), and of several namesakes only the nearest are kept. Also filters attached members and candidates.
    virtual int reach(FileId /*from*/, Symbol /*target*/) const { return 1; }
    /// Drops members of a namespace that no use in the file can name, although they may be within its reach. It need
    /// not drop any: this only spares the rules thousands of namesakes.
    virtual void dropUnnameable(FileId /*from*/, std::vector<Symbol>& /*members*/) const { }
    /// Whether a default build leaves a declaration out, where that depends on other files.
    virtual bool isInactive(Symbol /*symbol*/, const Decl& decl) const { return decl.has(DeclFlag::Inactive); }
    /// Wildcards written in other files that hold in this one too: global usings, those of included headers.
    virtual std::vector<ExprRef> sharedWildcards(FileId /*file*/) const { return {}; }
    /// What the dotted names of a file's entities start with; empty where the file declares that itself.
    virtual std::string moduleName(FileId /*file*/) const { return {}; }
    /// Paths at which a module that was not found could be, so that git-ignored generated files can be read.
    virtual std::vector<std::string> probablePaths(ExprRef /*specifier*/) const { return {}; }
    /// Whether that ever gives any; if not, no file is loaded to ask.
    virtual bool hasProbablePaths() const { return false; }
    /// The import, with its line end, that lets `from` use a top-level declaration by its bare name.
    virtual std::optional<Insertion> importOf(FileId /*from*/, Symbol /*target*/) const { return {}; }
    virtual std::vector<ManifestProblem> problems() const { return {}; }

    // No index holds the names in libraries, so a map from LibraryMap::extend() says where to look for them.

    /// The files that may add the name to a namespace; for an empty name, those that are cheap to list.
    virtual std::vector<FileId> libraryFilesIn(FileId /*from*/, NamespaceKey, Name) const { return {}; }
    /// The files that may attach members or bases to a type of a library or of the stubs.
    virtual std::vector<FileId> libraryFilesExtending(FileId /*from*/, Symbol /*type*/) const { return {}; }
    /// The real module or declaration that a stub describes, where it does not follow from its name and its owner.
    virtual Symbol originalOf(FileId /*from*/, Symbol /*stub*/) const { return {}; }
};

} // namespace ontoscope
