#pragma once

#include "ontology/languages/typescript/ManifestJson.h"
#include "ontology/rules/Libraries.h"
#include "ontology/rules/Remembered.h"

namespace ontoscope::typescript {

/// Finds installed packages, and their type declarations, as the compiler does. Any thread may call it.
class NodeModules {
public:
    explicit NodeModules(const LibraryFiles& files);

    /// The file that a specifier leads to: declarations if there are any, else JavaScript, else nothing.
    std::string resolve(const std::string& from, std::string_view specifier) const;
    /// The source that a declaration map names, if the package has it; else nothing.
    std::string sourceOf(const std::string& declarations) const;
    /// The real folder of a package as a file in `folder` sees it, or nothing.
    std::string packageFolder(std::string_view folder, std::string_view name) const;
    const Json& manifestIn(const std::string& folder) const;

    // What a file sees without importing it.
    const std::vector<FileId>& typePackagesFor(const std::string& path) const;
    const std::vector<FileId>& standardFilesFor(const std::string& path) const;
    /// The package that has the latter, or nothing.
    std::string compilerFolder(std::string_view folder) const;

private:
    struct Options {
        std::string folder;
        std::optional<std::vector<std::string>> libs;
        std::optional<std::vector<std::string>> types;
        std::vector<std::string> typeRoots;
        bool isForBundler = false;
    };

    const Json& parsed(const std::string& path) const;
    const Options& optionsFor(const std::string& path) const;
    void readOptions(const std::string& path, Options& options, int depth) const;
    bool usesImportCondition(const std::string& from) const;
    std::string fileAt(const std::string& path) const;
    std::string fileOrIndexAt(const std::string& path) const;
    std::string entryOf(const std::string& package, const std::string& subpath, bool isImported) const;
    std::string mappedFile(
        const std::string& package, const Json& table, const std::string& key, bool isImported) const;
    std::string resolveInPackage(std::string_view folder, std::string_view specifier, bool isImported) const;
    std::vector<FileId> openWithReferences(std::vector<std::string> paths, const std::string& compiler) const;

    const LibraryFiles& m_files;
    Remembered<std::string, Json> m_json;
    Remembered<std::string, Options> m_options;
    Remembered<std::string, std::vector<FileId>> m_typePackages;
    Remembered<std::string, std::vector<FileId>> m_standardFiles;
};

/// "@scope/name" of "@scope/name/deep".
std::string_view packageNameIn(std::string_view specifier);

} // namespace ontoscope::typescript
