#include "ontology/languages/typescript/Manifests.h"

#include "ontology/rules/Paths.h"

#include <algorithm>

namespace ontoscope::typescript {
namespace {

/// `*` matches within a folder's name, and `**` any number of folders.
bool matchesGlob(std::string_view glob, std::string_view path)
{
    // matches[n]: the glob so far matches the first n bytes of the path.
    std::vector<bool> matches(path.size() + 1);
    matches[0] = true;
    for (std::size_t at = 0; at < glob.size(); ++at) {
        if (glob[at] != '*') {
            for (std::size_t size = path.size(); size > 0; --size)
                matches[size] = matches[size - 1] && path[size - 1] == glob[at];
            matches[0] = false;
            continue;
        }
        const bool isDeep = glob.substr(at).starts_with("**");
        if (isDeep)
            at += glob.substr(at).starts_with("**/") ? 2 : 1;
        for (std::size_t size = 1; size <= path.size(); ++size)
            matches[size] = matches[size] || (matches[size - 1] && (isDeep || path[size - 1] != '/'));
    }
    return matches.back();
}

template<typename Map>
const typename Map::value_type* nearest(const Map& byFolder, std::string_view path)
{
    for (std::string_view folder = paths::folderOf(path); !folder.empty(); folder = paths::folderOf(folder)) {
        if (const auto found = byFolder.find(folder); found != byFolder.end())
            return &*found;
    }
    return nullptr;
}

} // namespace

std::optional<std::vector<std::string>> applyRules(std::span<const PathRule> rules, std::string_view specifier)
{
    const PathRule* best = nullptr;
    std::string_view starred;
    for (const PathRule& rule : rules) {
        const std::string_view pattern = rule.pattern;
        const std::size_t star = pattern.find('*');
        if (pattern == specifier)
            return rule.targets;
        if (star == std::string_view::npos || specifier.size() + 1 < pattern.size()
            || !specifier.starts_with(pattern.substr(0, star)) || !specifier.ends_with(pattern.substr(star + 1)))
            continue;
        if (best == nullptr
            || std::pair(star, pattern.size()) > std::pair(best->pattern.find('*'), best->pattern.size())) {
            best = &rule;
            starred = specifier.substr(star, specifier.size() + 1 - pattern.size());
        }
    }
    if (best == nullptr)
        return {};
    std::vector<std::string> targets = best->targets;
    for (std::string& target : targets) {
        for (std::size_t star = target.find('*'); star != std::string::npos;
            star = target.find('*', star + starred.size()))
            target.replace(star, 1, starred);
    }
    return targets;
}

bool Manifests::isManifest(std::string_view fileName)
{
    if (!fileName.ends_with(".json"))
        return fileName == "pnpm-workspace.yaml";
    // Shared configurations are commonly a package with a `base.json`.
    return fileName == "package.json" || fileName == "lerna.json" || fileName == "base.json"
        || fileName.contains("tsconfig") || fileName.contains("jsconfig");
}

const Package* Manifests::packageIn(std::string_view folder) const
{
    const auto found = m_packages.find(folder);
    return found != m_packages.end() ? &found->second : nullptr;
}

const Package* Manifests::packageAround(std::string_view path) const
{
    const auto* found = nearest(m_packages, path);
    // One without a name, such as `{ "type": "module" }`, only sets options for a folder of the package around it.
    while (found != nullptr && found->second.name.empty() && found->second.dependencies.empty()
        && found->second.imports.empty()) {
        const auto* outer = nearest(m_packages, found->first);
        if (outer == nullptr)
            break;
        found = outer;
    }
    return found != nullptr ? &found->second : nullptr;
}

bool Manifests::isInWorkspace(std::string_view workspace, const Package& package) const
{
    if (!paths::isInside(package.folder, workspace))
        return false;
    bool isMember = package.folder == workspace;
    for (const std::string_view glob : m_workspaces.find(workspace)->second) {
        const bool excludes = glob.starts_with('!');
        const std::string pattern = paths::join(workspace, glob.substr(excludes ? 1 : 0));
        if (matchesGlob(pattern, package.folder) || (excludes && matchesGlob(pattern, package.folder + '/')))
            isMember = !excludes;
    }
    return isMember;
}

const Package* Manifests::findPackage(std::string_view from, std::string_view name) const
{
    if (const Package* own = packageAround(from)) {
        const auto dependency = own->dependencies.find(name);
        const std::string_view version
            = dependency != own->dependencies.end() ? dependency->second : std::string_view();
        if (version.starts_with("file:") || version.starts_with("link:") || version.starts_with("workspace:."))
            return packageIn(paths::join(own->folder, version.substr(version.find(':') + 1)));
        if (version.starts_with("npm:"))
            return nullptr;
        if (own->name == name && version.empty())
            return own;
        // `workspace:other@*` gives a sibling another name.
        constexpr std::string_view protocol = "workspace:";
        if (const std::size_t at = version.rfind('@'); version.starts_with(protocol) && at != std::string_view::npos)
            name = version.substr(protocol.size(), at - protocol.size());
    }
    const auto [first, last] = m_packagesByName.equal_range(name);
    for (const auto* workspace = first != last ? nearest(m_workspaces, from) : nullptr; workspace != nullptr;
        workspace = nearest(m_workspaces, workspace->first)) {
        for (auto named = first; named != last; ++named) {
            if (isInWorkspace(workspace->first, *named->second))
                return named->second;
        }
    }
    return nullptr;
}

std::span<const CompilerOptions> Manifests::optionsAround(std::string_view path) const
{
    const auto* found = nearest(m_options, path);
    return found != nullptr ? found->second : std::span<const CompilerOptions>();
}

std::string_view Manifests::projectAround(std::string_view path) const
{
    const Package* package = packageAround(path);
    const auto* options = nearest(m_options, path);
    // A package may have several configurations, for its tests and tools, and is still one project.
    if (package != nullptr)
        return package->folder;
    return options != nullptr ? options->first : std::string_view();
}

} // namespace ontoscope::typescript
