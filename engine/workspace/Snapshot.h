#pragma once

#include "engine/cache/StoredFile.h"
#include "engine/files/Configuration.h"
#include "engine/files/SkippedFile.h"
#include "ontology/rules/ModuleMap.h"

#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>

namespace ontoscope {

class Libraries;
class NameIndex;
class Snapshot;
using SnapshotPtr = std::shared_ptr<const Snapshot>;

struct PlacedSymbol {
    Symbol symbol;
    Flags<Placement> placement;
};

/// What reading the roots found besides source files.
struct Survey {
    /// False while the first index of the roots is under way, and after it was cancelled.
    bool isComplete = true;
    std::vector<SkippedFile> skipped; ///< Sorted by path.
    std::vector<Configuration> configurations; ///< One for each root that is a folder.
    std::vector<std::string> ignored; ///< The source files and outermost folders that rules leave out, sorted.
    std::map<std::string, std::size_t, std::less<>> unread; ///< Files of each language that we do not read.

    /// That of the nearest such root around a path; null for a lone file.
    const Configuration* configurationFor(std::string_view path) const;
    /// Those of all configurations.
    std::vector<std::string> sourceRoots() const;

    bool operator==(const Survey&) const = default;
};

/// The difference between a snapshot and its fork.
struct SnapshotChanges {
    std::vector<SourceFilePtr> files; ///< Added, or replacing the file at the same path.
    std::vector<std::string> removedFiles;
    std::map<std::string, std::optional<std::string>> manifests; ///< No text removes one.
    std::optional<std::vector<std::string>> roots;
    std::optional<std::vector<std::string>> sourceRoots;
    std::optional<Survey> survey;
    std::shared_ptr<const Libraries> libraries; ///< Null keeps them.
};

/// The workspace at one moment. Immutable, so any thread may read it; an unsaved buffer or a trial edit is a fork.
/// The stubs of a language join with its first file. Indexes are built, and files loaded from the cache, on first use.
class Snapshot final : public ProjectFiles, public std::enable_shared_from_this<Snapshot> {
public:
    static SnapshotPtr empty();
    /// Files keep their ids, and unchanged ones are shared.
    SnapshotPtr fork(SnapshotChanges changes) const;
    /// A fork in which one file has another text: a trial edit.
    SnapshotPtr withText(FileId id, std::string text) const;

    /// FileId::None gives an empty file without a language.
    const SourceFile& file(FileId id) const override { return stored(id).load(); }
    SourceFilePtr sharedFile(FileId id) const;
    // These two load nothing. Snapshots that share a file give the same address for it.
    const FileHead& head(FileId id) const override { return stored(id); }
    const StoredFile& stored(FileId id) const
    {
        return isLibraryFile(id) ? storedInLibrary(id) : *m_files[std::to_underlying(id)];
    }
    FileId findFile(std::string_view path) const override;
    std::span<const FileId> files() const override { return m_layout->sorted; }
    std::span<const std::string> roots() const override { return m_layout->roots; }
    std::span<const std::string> sourceRoots() const override { return m_layout->sourceRoots; }
    const std::map<std::string, std::string, std::less<>>& manifests() const override { return m_layout->manifests; }

    const Survey& survey() const { return *m_survey; }
    /// Those of Origin::Project, sorted by path.
    std::span<const FileId> projectFiles() const { return m_layout->projectFiles; }
    /// One more than the largest id, those of libraries aside.
    std::size_t fileSlots() const { return m_files.size(); }
    /// Whether an id, which may be of another snapshot, can be asked for.
    bool holds(FileId id) const;
    /// Orders files as their paths do. Those of libraries all come last.
    std::uint32_t rank(FileId id) const { return isLibraryFile(id) ? ~0U : m_layout->ranks[std::to_underlying(id)]; }
    const Decl& decl(Symbol symbol) const { return file(symbol.file).facts[symbol.id]; }
    /// Below the nearest root; a path outside every root comes back whole.
    std::string_view relativePath(std::string_view path) const;

    /// Null where they are turned off.
    const Libraries* libraries() const { return m_libraries.get(); }
    /// As findFile(), or else a library's file: for a path that a user names.
    FileId findShownFile(const std::string& path) const;

    const ModuleMap& moduleMap(const Language& language) const;
    /// One that also leads into libraries, and answers for their files; else the same.
    const ModuleMap& moduleMapWithLibraries(const Language& language) const;
    std::vector<Symbol> declarationsNamed(Name name) const override;
    std::vector<FileId> filesMayMention(Name name) const override;
    /// As declarationsNamed(), with what can be known of each without loading its file.
    std::vector<PlacedSymbol> placedDeclarations(Name name) const;
    /// The Extension blocks whose owner is written with this name, in the same order.
    std::vector<Symbol> extensionsNamed(Name name) const;

private:
    /// What an edit to a file's text leaves as it was.
    struct Layout {
        std::vector<FileId> sorted;
        std::vector<FileId> projectFiles;
        std::vector<std::uint32_t> ranks;
        std::vector<std::string> roots;
        std::vector<std::string> sourceRoots;
        std::map<std::string, std::string, std::less<>> manifests;
        std::vector<std::string_view> stubFolders;
    };

    struct LazyModuleMap {
        std::once_flag built;
        std::unique_ptr<ModuleMap> map;
        std::once_flag extended;
        std::unique_ptr<ModuleMap> withLibraries;
    };

    const StoredFile& storedInLibrary(FileId id) const;
    void put(FileId id, const StoredFile& source);
    void rearrange(const SnapshotChanges& changes, const Snapshot& base);
    void index(const Snapshot& base);
    template<typename Item>
    void overlay(std::vector<Item>& shared, const std::vector<Item>& changed) const;
    std::vector<PlacedSymbol> indexed(std::uint64_t key) const;

    std::vector<const StoredFile*> m_files; ///< The two indexes own them, so a fork counts no references.
    std::shared_ptr<const Layout> m_layout;
    std::shared_ptr<const Survey> m_survey;
    std::shared_ptr<const Libraries> m_libraries;
    /// An index shared with earlier snapshots, the files that have changed since, and an index of those.
    std::shared_ptr<NameIndex> m_sharedIndex;
    std::vector<FileId> m_changedFiles;
    std::shared_ptr<NameIndex> m_changedIndex;
    /// The first snapshot with the same layout, heads and shared index, if that is not this one.
    SnapshotPtr m_mapSource;
    mutable std::unordered_map<std::string_view, LazyModuleMap> m_moduleMaps;
};

} // namespace ontoscope
