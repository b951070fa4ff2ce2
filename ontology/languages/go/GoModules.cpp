#include "ontology/languages/go/GoModules.h"

#include "ontology/languages/go/Go.h"
#include "ontology/rules/Paths.h"

#include <algorithm>
#include <bit>

namespace ontoscope::go {
namespace {

bool isBelow(std::string_view importPath, std::string_view prefix)
{
    return prefix.empty() || paths::isInside(importPath, prefix);
}

/// A preamble is this, then the package's name.
struct PackageClause {
    Platforms platforms;
    std::uint16_t hasDoc;
    std::uint16_t generates;
};

PackageClause clauseOf(const FileHead& file)
{
    PackageClause clause {};
    file.preamble.copy(reinterpret_cast<char*>(&clause), sizeof clause);
    return clause;
}

} // namespace

std::string preambleOf(const FileFacts& facts, std::string_view text)
{
    const Decl& file = facts[DeclId::File];
    const PackageClause clause { platformsOf({}, text.substr(0, file.signature.start)), !file.doc.isEmpty(),
        text.contains("\n//go:generate ") };
    return std::string(reinterpret_cast<const char*>(&clause), sizeof clause)
        .append(text.substr(file.nameRange.start, file.nameRange.size()));
}

Modules::Modules(const ProjectFiles& project)
    : m_project(project)
{
    // The file with the package's documentation stands for it, if a default build has it.
    const auto merit = [this](FileId id) {
        const File& file = m_tables->files.at(id);
        return std::tuple(!file.isTest, file.platforms != 0, packageName(id) != "main", (file.platforms & 1U) != 0,
            clauseOf(m_project.head(id)).hasDoc != 0);
    };
    for (const FileId id : project.files()) {
        const FileHead& file = project.head(id);
        if (file.language->id != "go")
            continue;
        const std::string_view folder = paths::folderOf(file.path);
        const NamespaceKey package = (m_tables->files[id] = describe(id)).package;
        if (file.hasProblems || clauseOf(file).generates != 0)
            m_tables->incomplete.insert(package);
        if (FileId& best = m_tables->packages[folder]; best == FileId::None || merit(id) > merit(best))
            best = id;
    }
    for (const auto& [path, text] : project.manifests()) {
        if (path.ends_with("/go.mod") || path.ends_with("/go.work"))
            read(path, text);
    }
}

Modules::Modules(const Modules& source, const ProjectFiles& edited)
    : m_project(edited)
    , m_tables(source.m_tables)
{
}

Modules::File Modules::describe(FileId id) const
{
    const FileHead& file = m_project.head(id);
    const NamespaceKey package = packageName(id) == "builtin" && file.origin == Origin::Stub
        ? NamespaceKey::Global
        : nestedNamespace(NamespaceKey { hashText(paths::folderOf(file.path)) }, packageName(id));
    return { package, platformsOf(paths::fileNameOf(file.path), {}) & clauseOf(file).platforms,
        file.path.ends_with("_test.go") };
}

std::unique_ptr<ModuleMap> Modules::rebound(const ProjectFiles& edited) const
{
    return std::make_unique<Modules>(*this, edited);
}

void Modules::read(const std::string& path, std::string_view text)
{
    const std::string_view folder = paths::folderOf(path);
    const bool isModule = path.ends_with(".mod");
    const Manifest& manifest = (isModule ? m_tables->modules : m_tables->workspaces)[folder]
        = readManifest(folder, text);
    if (isModule && manifest.modulePath.empty() && !manifest.requirements.empty())
        m_tables->problems.push_back({ path, "there is no module line" });
}

const std::pair<const std::string_view, Manifest>* Modules::nearest(
    const std::unordered_map<std::string_view, Manifest>& manifests, std::string_view path)
{
    for (path = paths::folderOf(path); !path.empty(); path = paths::folderOf(path)) {
        if (const auto found = manifests.find(path); found != manifests.end())
            return &*found;
    }
    return nullptr;
}

std::vector<Modules::Mapping> Modules::mappingsFor(std::string_view path) const
{
    std::vector<Mapping> mappings;
    const auto addModule = [&](std::string_view folder) {
        const auto module = m_tables->modules.find(folder);
        if (module == m_tables->modules.end() || module->second.modulePath.empty())
            return;
        mappings.push_back({ module->second.modulePath, std::string(folder) });
        mappings.insert(mappings.end(), module->second.replacements.begin(), module->second.replacements.end());
        mappings.push_back({ {}, std::string(folder) + "/vendor" });
    };
    if (const auto* workspace = nearest(m_tables->workspaces, path)) {
        mappings = workspace->second.replacements;
        std::ranges::for_each(workspace->second.usedFolders, addModule);
    }
    if (const auto* module = nearest(m_tables->modules, path))
        addModule(module->first);
    // The standard library, where it is what was opened, has no prefix.
    for (const auto& [folder, module] : m_tables->modules) {
        if (module.modulePath == "std" && paths::isInside(path, folder))
            mappings.push_back({ {}, std::string(folder) });
    }
    std::ranges::stable_sort(mappings, std::greater(), [](const Mapping& mapping) { return mapping.prefix.size(); });
    mappings.push_back({ {}, "stub:/go" });
    return mappings;
}

ModuleTarget Modules::packageIn(std::string_view folder) const
{
    const auto found = m_tables->packages.find(folder);
    if (found == m_tables->packages.end())
        return {};
    return { ModuleTarget::Kind::Found, { found->second, DeclId::File }, rootNamespace(found->second) };
}

ModuleTarget Modules::findModule(ExprRef specifier) const
{
    const SourceFile& file = m_project.file(specifier.file);
    std::string_view importPath = file.facts.nameOf(specifier.id).text;
    if (importPath.starts_with('.'))
        return packageIn(paths::join(paths::folderOf(file.path), importPath));
    for (const auto& [prefix, folder] : mappingsFor(file.path)) {
        if (!isBelow(importPath, prefix))
            continue;
        if (const ModuleTarget target
            = packageIn(paths::join(folder, "./" + std::string(importPath.substr(prefix.size()))));
            target.symbol)
            return target;
    }
    if (const auto* module = nearest(m_tables->modules, file.path)) {
        const Manifest& manifest = module->second;
        const auto provides = [&](const std::string& prefix) { return !prefix.empty() && isBelow(importPath, prefix); };
        const bool isOurs = provides(manifest.modulePath)
            && std::ranges::none_of(manifest.requirements, provides, &Manifest::Requirement::path);
        return { isOurs ? ModuleTarget::Kind::Missing : ModuleTarget::Kind::External };
    }
    // Without a go.mod, a path with a host leads to the folder that ends like it, as under GOPATH.
    if (!importPath.substr(0, importPath.find('/')).contains('.'))
        return { ModuleTarget::Kind::External };
    for (std::string_view base = paths::folderOf(file.path); !base.empty(); base = paths::folderOf(base)) {
        const std::string step = '/' + std::string(paths::fileNameOf(base)) + '/';
        const std::size_t at = (std::string(importPath) + '/').find(step);
        if (at == std::string::npos)
            continue;
        if (const ModuleTarget target
            = packageIn(std::string(paths::folderOf(base)) + std::string(importPath.substr(at)));
            target.symbol)
            return target;
    }
    return { ModuleTarget::Kind::External };
}

int Modules::reach(FileId from, Symbol target) const
{
    const File user = fileOf(from);
    const File holder = fileOf(target.file);
    if (holder.isTest
        && (!user.isTest
            || paths::folderOf(m_project.head(from).path) != paths::folderOf(m_project.head(target.file).path)))
        return 0;
    // A file is read as on the first platform that builds it.
    const Platforms platform = user.platforms == 0 ? 1U : 1U << static_cast<unsigned>(std::countr_zero(user.platforms));
    return from == target.file || (holder.platforms & platform) != 0 ? 2 : 1;
}

std::string_view Modules::packageName(FileId file) const
{
    return std::string_view(m_project.head(file).preamble).substr(sizeof(PackageClause));
}

std::string Modules::moduleName(FileId file) const
{
    // The folders tell apart the packages that share a name.
    const FileHead& source = m_project.head(file);
    std::string_view folder = paths::folderOf(source.path);
    const auto root = std::ranges::find_if(
        m_project.roots(), [&](const std::string& opened) { return paths::isInside(folder, opened); });
    folder = root != m_project.roots().end() && folder.size() > root->size()
        ? paths::folderOf(folder.substr(root->size() + 1))
        : "";
    std::string name(folder);
    std::ranges::replace(name, '/', '.');
    const std::string_view own = paths::fileNameOf(paths::folderOf(source.path));
    const bool isCommand
        = packageName(file) == "main" && root != m_project.roots().end() && paths::folderOf(source.path) != *root;
    return (name.empty() ? name : name + '.') + std::string(isCommand ? own : packageName(file));
}

} // namespace ontoscope::go
