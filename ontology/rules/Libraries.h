#pragma once

#include "ontology/rules/ModuleMap.h"

namespace ontoscope {

/// A package that is installed, or that a manifest asks for.
struct Library {
    std::string name;
    std::string version; ///< May be empty.
    std::string folder; ///< Empty if it was not found.

    auto operator<=>(const Library&) const = default;
};

/// The machine around a workspace, as a language's search for libraries sees it. It runs nothing, and gives the same
/// answer each time; when the disk changes, the engine starts afresh. Any thread may call it.
class LibraryFiles {
public:
    virtual ~LibraryFiles() = default;

    virtual bool isFile(const std::string& path) const = 0;
    virtual bool isFolder(const std::string& path) const = 0;
    /// The names in a folder, sorted.
    virtual const std::vector<std::string>& list(const std::string& folder) const = 0;
    /// Empty if it cannot be read.
    virtual const std::string& text(const std::string& path) const = 0;
    /// The first few pages of a file.
    virtual const std::string& opening(const std::string& path) const = 0;
    /// With links resolved; empty if there is nothing there.
    virtual std::string realPath(const std::string& path) const = 0;
    /// A folder that holds what a zip archive does; empty if there is no such file.
    virtual std::string mount(const std::string& archive) const = 0;

    /// None if it cannot be read. Without a language, the name tells.
    virtual FileId open(const std::string& path, const Language* language = nullptr) const = 0;
    /// Those that can be read, in the same order; parses on all cores.
    virtual std::vector<FileId> openAll(std::span<const std::string> paths, const Language* language = nullptr) const
        = 0;
    /// The declarations of a name outside function bodies, told without loading the files.
    virtual std::vector<Symbol> declared(std::span<const FileId> files, Name name) const = 0;

    /// Of the environment, with `/` between folders.
    virtual std::string variable(const char* name) const = 0;
    /// The same for one that lists folders.
    virtual std::vector<std::string> foldersIn(const char* variable) const = 0;
    virtual std::string home() const = 0;
    /// The real path of a program on PATH, or nothing.
    virtual std::string program(const char* name) const = 0;

    /// The folders that were opened, the paths of their manifests, and the places that `.ontoscope.toml` names.
    virtual std::span<const std::string> roots() const = 0;
    virtual std::span<const std::string> manifests() const = 0;
    virtual std::span<const std::string> configured() const = 0;

    /// The folder itself or the nearest above it that has a file of that relative path; else nothing.
    std::string nearestWith(std::string_view folder, std::string_view relative) const;
    /// The first that has such a file, or nothing.
    std::string firstWith(std::span<const std::string> folders, std::string_view relative) const;
    /// The paths in a folder whose names start like this, the highest version first.
    std::vector<std::string> versionsIn(const std::string& folder, std::string_view prefix) const;
};

/// Where one family of languages keeps its libraries. It outlasts edits, and reads only what it is asked for.
/// Any thread may call it.
class LibraryMap {
public:
    virtual ~LibraryMap() = default;

    /// A map that also leads into libraries, and answers for their files. `own` and this map outlive it.
    virtual std::unique_ptr<ModuleMap> extend(const ModuleMap& own, const ProjectFiles& project) const = 0;
    /// The one that a path would belong to, if it is no file of the project.
    virtual std::optional<Library> libraryAround(const std::string& path) const = 0;
    /// The standard library, and those that the manifests name.
    virtual std::vector<Library> wanted() const = 0;
    /// Whether the project's types can be followed through its libraries at a fair cost.
    virtual bool leadsBack() const { return true; }
};

/// Whether `left` is older: runs of digits compare as numbers.
bool isOlderVersion(std::string_view left, std::string_view right);
/// What follows `key` and an equals sign at the start of a line, without blanks or quotes around it.
std::string settingIn(std::string_view text, std::string_view key);

} // namespace ontoscope
