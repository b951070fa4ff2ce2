#include "ontology/languages/typescript/ManifestJson.h"
#include "ontology/languages/typescript/Manifests.h"
#include "ontology/rules/Paths.h"

namespace ontoscope::typescript {
namespace {

std::vector<PathRule> rulesOf(const Json& table)
{
    std::vector<PathRule> rules;
    if (table.is_object()) {
        for (const auto& [pattern, targets] : table.items())
            rules.push_back({ pattern, stringsOf(targets) });
    }
    return rules;
}

/// The list under `packages:`, in block or flow style.
std::vector<std::string> pnpmGlobs(std::string_view text)
{
    std::vector<std::string> globs;
    bool isInList = false;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line = line.substr(0, line.find('#'));
        if (!line.empty() && !std::string_view(" \t\r-").contains(line.front())) {
            isInList = line.starts_with("packages:");
            line.remove_prefix(std::min(line.find(':'), line.size() - 1) + 1);
        }
        for (std::size_t start = 0;
            isInList && (start = line.find_first_not_of(" \t\r-[],'\"", start)) != std::string_view::npos;) {
            const std::size_t end = line.find_first_of(" \t\r],'\"", start);
            globs.emplace_back(line.substr(start, end - start));
            start = end;
        }
    }
    return globs;
}

} // namespace

class Manifests::Reader {
public:
    Reader(Manifests& manifests, const ProjectFiles& project)
        : m_manifests(manifests)
        , m_project(project)
    {
    }

    void read()
    {
        for (const auto& [path, text] : m_project.manifests()) {
            const std::string_view name = paths::fileNameOf(path);
            const std::string folder(paths::folderOf(path));
            if (name == "package.json")
                readPackage(folder, parsed(path));
            else if (name == "lerna.json")
                addWorkspace(folder, stringsOf(field(parsed(path), "packages")));
            else if (name == "pnpm-workspace.yaml")
                addWorkspace(folder, pnpmGlobs(text));
        }
        // After the packages, which `extends` may name. A tsconfig.json sorts after a jsconfig.json, and replaces it.
        for (const auto& [path, text] : m_project.manifests()) {
            if (const std::string_view name = paths::fileNameOf(path);
                name == "tsconfig.json" || name == "jsconfig.json")
                readConfiguration(path);
        }
    }

private:
    const Json& parsed(const std::string& path)
    {
        const auto [entry, isNew] = m_parsed.try_emplace(path);
        const auto text = m_project.manifests().find(path);
        if (!isNew || text == m_project.manifests().end()
            || text->second.find_first_not_of(" \t\r\n") == std::string::npos)
            return entry->second;
        try {
            entry->second = parseLeniently(text->second, true);
        } catch (const Json::exception& error) {
            const std::string_view message = error.what();
            m_manifests.m_problems.push_back({ path, std::string(message.substr(message.find("] ") + 2)) });
        }
        return entry->second;
    }

    void addWorkspace(const std::string& folder, const std::vector<std::string>& globs)
    {
        if (globs.empty())
            return;
        std::vector<std::string>& all = m_manifests.m_workspaces[folder];
        all.insert(all.end(), globs.begin(), globs.end());
    }

    void readPackage(const std::string& folder, const Json& json)
    {
        Package& package = m_manifests.m_packages[folder];
        package.folder = folder;
        package.name = textOf(field(json, "name"));
        for (const char* key : { "source", "types", "typings", "module", "main" })
            std::ranges::copy(stringsOf(field(json, key)), std::back_inserter(package.entries));
        const Json& exports = field(json, "exports");
        if (exports.is_object() && !exports.empty() && exports.begin().key().starts_with('.'))
            package.exports = rulesOf(exports);
        else if (!exports.is_null())
            package.exports = { { ".", stringsOf(exports) } };
        package.imports = rulesOf(field(json, "imports"));
        for (const char* key : { "dependencies", "devDependencies", "optionalDependencies", "peerDependencies" }) {
            for (const PathRule& dependency : rulesOf(field(json, key)))
                package.dependencies.try_emplace(
                    dependency.pattern, dependency.targets.empty() ? "" : dependency.targets[0]);
        }
        if (!package.name.empty())
            m_manifests.m_packagesByName.emplace(package.name, &package);
        const Json& workspaces = field(json, "workspaces");
        addWorkspace(folder, stringsOf(workspaces.is_object() ? field(workspaces, "packages") : workspaces));
    }

    void readConfiguration(const std::string& path)
    {
        std::vector<CompilerOptions> all { optionsOf(path) };
        const std::string_view folder = paths::folderOf(path);
        // A solution leaves the options to the configurations beside it.
        for (const Json& reference : field(parsed(path), "references")) {
            const std::string other = locate(paths::join(folder, textOf(field(reference, "path"))));
            if (other != path && paths::folderOf(other) == folder)
                all.push_back(optionsOf(other));
        }
        m_manifests.m_options[std::string(folder)] = std::move(all);
    }

    std::string locate(const std::string& path) const
    {
        for (const char* suffix : { "", ".json", "/tsconfig.json" }) {
            if (m_project.manifests().contains(path + suffix))
                return path + suffix;
        }
        return {};
    }

    std::string locateBase(const std::string& from, std::string_view specifier) const
    {
        if (specifier.starts_with('.') || specifier.starts_with('/'))
            return locate(paths::join(paths::folderOf(from), specifier));
        const std::size_t end = specifier.find('/', specifier.starts_with('@') ? specifier.find('/') + 1 : 0);
        const Package* package = m_manifests.findPackage(from, specifier.substr(0, end));
        if (package == nullptr)
            return {};
        return locate(package->folder + std::string(specifier.substr(std::min(end, specifier.size()))));
    }

    CompilerOptions optionsOf(const std::string& path)
    {
        CompilerOptions options;
        m_configurationFolder = paths::folderOf(path);
        m_extended.clear();
        extend(options, path, 0);
        for (PathRule& rule : options.paths) {
            for (std::string& target : rule.targets)
                target = absolute(options.baseUrl.empty() ? m_pathsFolder : options.baseUrl, target);
        }
        return options;
    }

    std::string absolute(std::string_view folder, std::string_view path) const
    {
        constexpr std::string_view variable = "${configDir}";
        if (path.starts_with(variable))
            return paths::join(m_configurationFolder, "." + std::string(path.substr(variable.size())));
        return paths::join(folder, path);
    }

    void extend(CompilerOptions& options, const std::string& path, int depth)
    {
        if (path.empty() || depth > mostManifestLevels || std::ranges::contains(m_extended, path))
            return;
        m_extended.push_back(path);
        const Json& json = parsed(path);
        for (const std::string& base : stringsOf(field(json, "extends")))
            extend(options, locateBase(path, base), depth + 1);

        const Json& own = field(json, "compilerOptions");
        const std::string_view folder = paths::folderOf(path);
        for (const auto& [key, option] : { std::pair { "baseUrl", &options.baseUrl },
                 std::pair { "outDir", &options.outDir }, std::pair { "rootDir", &options.rootDir } }) {
            if (field(own, key).is_string())
                *option = absolute(folder, textOf(field(own, key)));
        }
        if (own.contains("rootDirs")) {
            options.rootDirs = stringsOf(field(own, "rootDirs"));
            for (std::string& root : options.rootDirs)
                root = absolute(folder, root);
        }
        if (own.contains("paths")) {
            options.paths = rulesOf(field(own, "paths"));
            m_pathsFolder = folder;
        }
    }

    Manifests& m_manifests;
    const ProjectFiles& m_project;
    std::map<std::string, Json> m_parsed;
    // Of the configuration being read.
    std::string m_configurationFolder;
    std::string m_pathsFolder;
    std::vector<std::string> m_extended;
};

Manifests::Manifests(const ProjectFiles& project)
{
    Reader(*this, project).read();
}

} // namespace ontoscope::typescript
