#pragma once

#include "ontology/languages/csharp/CSharpProjectFile.h"
#include "ontology/rules/ModuleMap.h"

#include <unordered_map>

namespace ontoscope::csharp {

bool isManifest(std::string_view fileName);
/// Not empty if the file has global usings.
std::string preambleOf(const FileFacts& facts, std::string_view text);
bool isTestPath(std::string_view path);

/// Which projects compile each file, and what they refer to. Files of no project see everything.
class Projects final : public ModuleMap {
public:
    /// What is in scope in every file of a project.
    struct GlobalUsings {
        std::vector<ExprRef> written;
        std::vector<ProjectFile::Using> fromProject;
    };

    explicit Projects(const ProjectFiles& files);
    Projects(const Projects& source, const ProjectFiles& edited);

    std::unique_ptr<ModuleMap> rebound(const ProjectFiles& edited) const override;
    int reach(FileId from, Symbol target) const override;
    std::vector<ExprRef> sharedWildcards(FileId file) const override { return globalUsings(file).written; }
    std::optional<Insertion> importOf(FileId from, Symbol target) const override;
    std::vector<ManifestProblem> problems() const override { return m_tables->problems; }

    const GlobalUsings& globalUsings(FileId file) const
    {
        return m_files.head(file).origin == Origin::Stub ? m_noUsings : m_usings[groupOf(file)];
    }

private:
    struct Project {
        std::string_view path;
        ProjectFile settings; ///< With what it imports.
        std::vector<bool> sees; ///< By project: itself, and what its references lead to.
    };

    /// The files that exactly the same projects compile.
    struct Group {
        std::vector<std::size_t> projects;
        std::vector<std::uint8_t> reaches; ///< By group.
    };

    void readProjects();
    void followReferences();
    void groupFiles();
    std::vector<std::size_t> projectsOf(std::string_view path) const;
    void relateGroups();
    void collectUsings();
    std::size_t groupOf(FileId file) const;

    /// What follows from paths, heads and manifests alone. Only the first map writes it, as it is made.
    struct Tables {
        std::vector<Project> projects;
        std::unordered_multimap<std::string_view, std::size_t> projectsByFolder;
        std::unordered_multimap<std::string, std::size_t> projectsByListedFile; ///< In lower case.
        std::vector<std::pair<std::string_view, std::size_t>> listedPatterns;
        std::vector<Group> groups = std::vector<Group>(1); ///< The first is that of no project.
        std::vector<std::uint32_t> groupOfFile;
        std::vector<ManifestProblem> problems;
        std::vector<FileId> filesWithUsings;
    };

    const ProjectFiles& m_files;
    std::shared_ptr<Tables> m_tables = std::make_shared<Tables>();
    std::vector<GlobalUsings> m_usings; ///< By group.
    GlobalUsings m_noUsings;
};

} // namespace ontoscope::csharp
