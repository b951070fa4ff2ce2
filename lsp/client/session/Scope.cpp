#include "lsp/client/session/Scope.h"

#include "engine/files/Discovery.h"
#include "engine/files/Disk.h"
#include "ontology/rules/Paths.h"

#include <algorithm>

namespace ontoscope::lsp::client {

Scope::Scope(const Roster& roster, const std::string& language, std::vector<std::string> roots)
    : m_roots(std::move(roots))
{
    if (language == "python")
        m_kind = Kind::Python;
    else if (language == "typescript" || language == "javascript")
        m_kind = Kind::TypeScript;
    else
        return;
    std::stop_source enough;
    discover(m_roots,
        { .stop = enough.get_token(),
            .onProgress =
                [&](std::size_t count) {
                    if (count >= largeWorkspaceFiles)
                        enough.request_stop();
                },
            .isSource = [&](std::string_view name) { return roster.ownerOf(roster.languageOf(name)) == language; } });
    m_isLarge = enough.stop_requested();
}

bool Scope::fix(std::vector<std::string> folders)
{
    if (m_kind == Kind::None || (folders.empty() && !m_isFixed))
        return false;
    m_isFixed = !folders.empty();
    const bool differs = folders != m_folders;
    m_folders = std::move(folders);
    return differs;
}

bool Scope::focusOn(const std::string& path)
{
    const auto root
        = std::ranges::find_if(m_roots, [&](const std::string& each) { return paths::isInside(path, each); });
    if (!m_isLarge || m_isFixed || root == m_roots.end())
        return false;
    const std::string package = packageOf(path, *root);
    const bool isNew = std::erase(m_folders, package) == 0;
    m_folders.push_back(package);
    if (m_folders.size() > mostPackages)
        m_folders.erase(m_folders.begin());
    return isNew;
}

bool Scope::contains(const std::string& path) const
{
    return m_folders.empty()
        || std::ranges::any_of(m_folders, [&](const std::string& folder) { return paths::isInside(path, folder); });
}

/// TypeScript has no such setting. Its server drops a project once none of the project's files is open.
Json Scope::confine(Json settings) const
{
    if (m_kind == Kind::Python && !m_folders.empty()) {
        const Json analysis = { { "analysis", { { "include", m_folders } } } };
        settings.merge_patch({ { "python", analysis }, { "basedpyright", analysis } });
    }
    return settings;
}

std::string Scope::packageOf(const std::string& path, const std::string& root) const
{
    const auto holds
        = [](std::string_view folder, const char* name) { return existsOnDisk(paths::join(folder, name)); };
    std::string_view folder = paths::folderOf(path);
    if (m_kind == Kind::Python) {
        while (folder.size() > root.size() && holds(paths::folderOf(folder), "__init__.py"))
            folder = paths::folderOf(folder);
        return std::string(folder);
    }
    while (folder.size() > root.size() && !holds(folder, "tsconfig.json") && !holds(folder, "jsconfig.json")
        && !holds(folder, "package.json"))
        folder = paths::folderOf(folder);
    return std::string(folder);
}

} // namespace ontoscope::lsp::client
