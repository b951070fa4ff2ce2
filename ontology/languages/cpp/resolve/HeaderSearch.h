#pragma once

#include "ontology/languages/cpp/resolve/CompileCommands.h"

namespace ontoscope::cpp {

bool isCFamily(const FileHead& file);
/// Whether a path is that of a file which is compiled, not included.
bool isTranslationUnit(std::string_view path);

/// Finds the file that an `#include` means: next to the includer, then where a compilation database says, then by
/// the end of its path. Immutable; the project must outlive it.
class HeaderSearch {
public:
    explicit HeaderSearch(const ProjectFiles& project);
    HeaderSearch(const HeaderSearch& source, const ProjectFiles& edited);

    ModuleTarget find(ExprRef include) const;
    /// Those that the compiler is told to include first.
    std::vector<FileId> forcedIncludes(FileId file) const;
    bool forcesIncludes() const;
    std::vector<std::string> probablePaths(ExprRef include) const;
    std::vector<ManifestProblem> problems() const;

    /// Null without a compilation database.
    const IncludeOptions* optionsFor(const std::string& path) const;

private:
    FileId findIn(std::string_view folder, std::string_view name, FileId from) const;
    FileId findBySuffix(std::string_view name, FileId from) const;

    /// What follows from paths, heads and manifests alone. Only the first map writes it, as it is made.
    struct Tables {
        std::unordered_map<std::string_view, std::vector<FileId>> filesByName;
        std::vector<std::pair<std::string_view, std::shared_ptr<const CompileCommands>>> databases;
    };

    const ProjectFiles& m_project;
    std::shared_ptr<Tables> m_tables = std::make_shared<Tables>();
};

} // namespace ontoscope::cpp
