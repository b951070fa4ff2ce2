#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/languages/cpp/CppFlags.h"
#include "ontology/languages/cpp/resolve/CppModules.h"
#include "ontology/rules/Paths.h"
#include "ontology/rules/Remembered.h"

#include <algorithm>
#include <unordered_set>

namespace ontoscope::cpp {
namespace {

/// Of a larger closure, the headers that are farthest away are left out.
constexpr std::size_t mostInstalledHeaders = 1500;

/// Finds headers in the folders that a compiler searches by itself.
class InstalledHeaders final : public LibraryMap {
public:
    explicit InstalledHeaders(const LibraryFiles& disk)
        : files(disk)
        , m_folders(disk.configured().begin(), disk.configured().end())
    {
        for (const char* variable : { "CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH", "INCLUDE" })
            std::ranges::copy(files.foldersIn(variable), std::back_inserter(m_folders));
        if (const std::string conda = files.variable("CONDA_PREFIX"); !conda.empty())
            m_folders.push_back(conda + "/include");
        const std::string include = files.variable("SDKROOT") + "/usr/include";
        const auto newest = [&](const std::string& folder) {
            return files.versionsIn(folder, "").empty() ? "" : files.versionsIn(folder, "").front();
        };
        m_standard = newest(include + "/c++");
        std::vector<std::string> system { m_standard, "/usr/local/include" };
        for (const std::string& target : files.list("/usr/lib/gcc")) {
            system.insert(system.end(),
                { paths::join(include, target + "/c++/" + std::string(paths::fileNameOf(m_standard))),
                    newest("/usr/lib/gcc/" + target) + "/include", paths::join(include, target) });
        }
        system.push_back(include);
        m_system = include;
        std::ranges::copy_if(
            system, std::back_inserter(m_folders), [&](const std::string& folder) { return files.isFolder(folder); });
    }

    std::unique_ptr<ModuleMap> extend(const ModuleMap& own, const ProjectFiles& project) const override;

    std::optional<Library> libraryAround(const std::string& path) const override
    {
        if (!m_standard.empty() && paths::isInside(path, m_standard))
            return cppLibrary();
        const auto folder = std::ranges::find_if(m_folders,
            [&](const std::string& place) { return path.size() > place.size() && paths::isInside(path, place); });
        if (folder == m_folders.end())
            return {};
        const std::string relative = path.substr(folder->size() + 1);
        const std::string top = relative.substr(0, relative.find('/'));
        const bool isSystem = folder->starts_with("/usr/")
            && (top == relative || top == "bits" || top == "sys" || top == "c++" || top.starts_with("asm"));
        return isSystem ? systemLibrary() : Library { top, {}, paths::join(*folder, top) };
    }

    std::vector<Library> wanted() const override { return { systemLibrary(), cppLibrary() }; }
    /// One `#include <vector>` leads to a hundred files, and the stubs carry the types that matter.
    bool leadsBack() const override { return false; }

    std::span<const std::string> folders() const { return m_folders; }

    const LibraryFiles& files;

private:
    Library systemLibrary() const
    {
        return { "System headers", {}, files.isFile(m_system + "/stdio.h") ? m_system : "" };
    }
    Library cppLibrary() const
    {
        return { "C++ standard library", std::string(paths::fileNameOf(m_standard)), m_standard };
    }

    std::vector<std::string> m_folders;
    std::string m_standard;
    std::string m_system;
};

class ModulesWithHeaders final : public Modules {
public:
    ModulesWithHeaders(const Modules& own, const ProjectFiles& project, const InstalledHeaders& headers)
        : Modules(own, project)
        , m_files(project)
        , m_headers(headers)
    {
    }

    ModuleTarget findModule(ExprRef specifier) const override
    {
        const ModuleTarget own = ownTarget(specifier);
        const FileId file
            = own.symbol ? FileId::None : m_headers.files.open(locate(specifier, specifier.file), &cppLanguage());
        return file != FileId::None ? ModuleTarget::ofFile(file) : own;
    }

    std::vector<FileId> libraryFilesIn(FileId from, NamespaceKey /*key*/, Name /*name*/) const override
    {
        return m_closures.get(from, [&] { return installedClosure(from); });
    }

private:
    ModuleTarget ownTarget(ExprRef include) const
    {
        return isLibraryFile(include.file) ? ModuleTarget { ModuleTarget::Kind::External }
                                           : Modules::findModule(include);
    }

    /// `unit` is the file whose options hold. Empty if it is not installed.
    std::string locate(ExprRef include, FileId unit) const
    {
        const SourceFile& from = m_files.file(include.file);
        const std::string_view name = from.facts.nameOf(include.id).text;
        std::vector<std::string> folders;
        if (isLibraryFile(include.file) && !from.facts[include.id].flags.has(angled))
            folders.emplace_back(paths::folderOf(from.path));
        if (const IncludeOptions* options = isLibraryFile(unit) ? nullptr : optionsFor(m_files.head(unit).path))
            std::ranges::copy(options->folders, std::back_inserter(folders));
        const bool isCpp = m_files.head(unit).language == &cppLanguage();
        std::ranges::copy_if(m_headers.folders(), std::back_inserter(folders),
            [&](const std::string& folder) { return isCpp || !folder.contains("/c++/"); });
        // A library's own folder is on the path of whoever includes it.
        if (isLibraryFile(include.file))
            folders.insert(folders.end(), { paths::join(from.path, "../.."), paths::join(from.path, "..") });
        // `#include_next` means another file of the same name.
        std::erase_if(folders, [&](const std::string& folder) { return paths::join(folder, name) == from.path; });
        const std::string folder = m_headers.files.firstWith(folders, name);
        return folder.empty() || m_files.findFile(paths::join(folder, name)) != FileId::None
            ? ""
            : paths::join(folder, name);
    }

    /// Level by level, so that each is parsed on all cores.
    std::vector<FileId> installedClosure(FileId unit) const
    {
        std::vector<FileId> installed;
        std::unordered_set<FileId> seen { unit };
        for (std::vector<FileId> level { unit }; !level.empty() && installed.size() < mostInstalledHeaders;) {
            std::vector<FileId> next;
            std::vector<std::string> paths;
            for (const FileId file : level)
                addIncludes(file, unit, next, paths);
            std::ranges::copy(m_headers.files.openAll(paths, &cppLanguage()), std::back_inserter(next));
            std::erase_if(next, [&](FileId file) { return !seen.insert(file).second; });
            std::ranges::copy_if(next, std::back_inserter(installed), isLibraryFile);
            level = std::move(next);
        }
        return installed;
    }

    void addIncludes(FileId file, FileId unit, std::vector<FileId>& own, std::vector<std::string>& installed) const
    {
        for (const ExprId id : m_files.file(file).facts.modules()) {
            if (const Symbol target = ownTarget({ file, id }).symbol)
                own.push_back(target.file);
            else if (std::string path = locate({ file, id }, unit); !std::ranges::contains(installed, path))
                installed.push_back(std::move(path));
        }
    }

    const ProjectFiles& m_files;
    const InstalledHeaders& m_headers;
    Remembered<FileId, std::vector<FileId>> m_closures;
};

std::unique_ptr<ModuleMap> InstalledHeaders::extend(const ModuleMap& own, const ProjectFiles& project) const
{
    return std::make_unique<ModulesWithHeaders>(static_cast<const Modules&>(own), project, *this);
}

} // namespace

std::unique_ptr<LibraryMap> makeLibraryMap(const LibraryFiles& files)
{
    return std::make_unique<InstalledHeaders>(files);
}

} // namespace ontoscope::cpp
