#pragma once

#include "ontology/languages/csharp/CSharpProjectFile.h"
#include "ontology/rules/ModuleMap.h"

#include <unordered_map>

namespace ontoscope::csharp {

bool isManifest(std::string_view fileName);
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

    int reach(FileId from, Symbol target) const override;
    std::vector<ExprRef> sharedWildcards(FileId file) const override { return globalUsings(file).written; }
    std::optional<Insertion> importOf(FileId from, Symbol target) const override;
    std::vector<ManifestProblem> problems() const override { return m_problems; }

    const GlobalUsings& globalUsings(FileId file) const
    {
        return m_files.file(file).origin == Origin::Stub ? m_noUsings : m_groups[groupOf(file)].usings;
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
        GlobalUsings usings;
    };

    void readProjects();
    void followReferences();
    void groupFiles();
    std::vector<std::size_t> projectsOf(std::string_view path) const;
    void relateGroups();
    void collectUsings();
    std::size_t groupOf(FileId file) const;

    const ProjectFiles& m_files;
    std::vector<Project> m_projects;
    std::unordered_multimap<std::string_view, std::size_t> m_projectsByFolder;
    std::unordered_multimap<std::string, std::size_t> m_projectsByListedFile; ///< In lower case.
    std::vector<std::pair<std::string_view, std::size_t>> m_listedPatterns;
    std::vector<Group> m_groups = std::vector<Group>(1); ///< The first is that of no project.
    std::vector<std::uint32_t> m_groupOfFile;
    std::vector<ManifestProblem> m_problems;
    GlobalUsings m_noUsings;
};

} // namespace ontoscope::csharp
