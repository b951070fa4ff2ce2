#include "mcp/state/Project.h"

#include "engine/libraries/Dependencies.h"
#include "engine/libraries/Libraries.h"
#include "engine/providers/FileChanges.h"
#include "mcp/state/Roots.h"
#include "mcp/state/ToolError.h"
#include "ontology/rules/Paths.h"

#include <algorithm>
#include <condition_variable>
#include <thread>

namespace ontoscope::mcp {
namespace {

std::unique_ptr<Provider> providerFor(const ServerOptions& options, const ProjectEvents& events)
{
    ProviderOptions servers = options.servers;
    servers.onStatus = events.onServerStatus;
    servers.onDiagnostics = [notify = events.onServerDiagnostics](const std::string&) { notify(); };
    return options.makeProvider ? options.makeProvider(std::move(servers)) : nullptr;
}

WorkspaceOptions workspaceOptionsFor(const ServerOptions& options, const ProjectEvents& events)
{
    WorkspaceOptions workspace;
    workspace.useCache = options.usesCache;
    workspace.useLibraries = true;
    workspace.watch = true;
    workspace.staysInRoots = true;
    workspace.onSnapshot = [notify = events.onSnapshot](const SnapshotPtr&) { notify(); };
    workspace.onProgress = [notify = events.onIndexed](const IndexProgress& progress) {
        if (progress.phase == IndexProgress::Phase::Finished)
            notify();
    };
    return workspace;
}

} // namespace

Project::Project(const ServerOptions& options, const ProjectEvents& events)
    : m_provider(providerFor(options, events))
    , m_workspace(workspaceOptionsFor(options, events))
{
    std::vector<std::string> named;
    for (const std::string& root : options.roots)
        named.push_back(permittedFolder(root));
    m_permitted = named;
    if (!named.empty())
        setRoots(named);
}

std::string Project::absolute(const std::string& argument) const
{
    const std::vector<std::string> open = roots();
    return pathFrom(argument, open.empty() ? "." : open.front());
}

std::string Project::permittedFolder(const std::string& argument) const
{
    const std::string given = absolute(argument);
    const std::string folder = m_permitted.empty() ? given : confined(given, m_permitted);
    if (folder.empty()) {
        throw ToolError(given + " is outside workspace root " + joined(m_permitted)
            + ". The command line names the roots, so only the user can add one, with --root");
    }
    if (!isFolder(folder))
        throw ToolError(folder + " is not a folder");
    return folder;
}

void Project::setRoots(const std::vector<std::string>& roots)
{
    for (const std::string& path : openDocuments()) {
        if (std::ranges::none_of(roots, [&](const std::string& root) { return paths::isInside(path, root); }))
            closeDocument(path);
    }
    m_toldToServers = nullptr;
    m_workspace.open(roots);
    if (m_provider)
        m_provider->setRoots(roots);
}

void Project::open(const std::string& folder)
{
    const std::scoped_lock lock(m_mutex);
    const std::vector<std::string> wanted = { permittedFolder(folder) };
    if (const auto& next = m_permitted.empty() ? wanted : m_permitted; next != roots())
        setRoots(next);
}

void Project::addRoot(const std::string& folder)
{
    const std::scoped_lock lock(m_mutex);
    const std::string added = permittedFolder(folder);
    std::vector<std::string> open = roots();
    if (!confined(added, open).empty())
        return;
    open.push_back(added);
    setRoots(open);
}

void Project::removeRoot(const std::string& folder)
{
    const std::scoped_lock lock(m_mutex);
    std::vector<std::string> open = roots();
    if (std::erase(open, absolute(folder)) == 0)
        throw ToolError(folder + " is no workspace folder; list_workspace_folders shows them");
    setRoots(open);
}

std::string Project::locate(const std::string& argument, bool isRoot)
{
    const std::scoped_lock lock(m_mutex);
    const std::string path = absolute(argument);
    if (roots().empty()) {
        const std::string project = isRoot ? path : projectRootFor(path);
        if (project.empty() && !existsOnDisk(path))
            throw ToolError(path + " does not exist, and no workspace is open; call start_lsp first");
        open(project.empty() || !m_permitted.empty() ? std::string(isRoot ? path : paths::folderOf(path)) : project);
    }
    std::string inside = confined(path, roots());
    if (inside.empty()) {
        throw ToolError(path + " is outside workspace root " + joined(roots())
            + (m_permitted.empty() ? "; call add_workspace_folder or start_lsp to open its project"
                                   : ", which the command line names"));
    }
    return inside;
}

bool Project::hasReadLibraryFile(const std::string& path) const
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    return snapshot->libraries() != nullptr && snapshot->libraries()->shelf().find(path) != FileId::None;
}

bool Project::isInstalled(const std::string& path) const
{
    return isInstalledPath(*m_workspace.waitUntilIndexed(), path);
}

SnapshotPtr Project::current(const std::stop_token& stop)
{
    if (roots().empty())
        throw ToolError("LSP client not initialized; call start_lsp first, with the project's folder as root_dir");
    m_workspace.waitUntilIndexed(stop);
    if (stop.stop_requested())
        throw ToolError("The call was cancelled");
    const std::scoped_lock lock(m_mutex);
    for (auto& [path, document] : m_documents) {
        if (document.stamp.identity != stampOf(path).identity)
            dropText(path, document);
    }
    SnapshotPtr snapshot = m_workspace.reconcile();
    if (m_provider && m_toldToServers && m_toldToServers != snapshot)
        m_provider->filesChanged(filesChangedBetween(*m_toldToServers, *snapshot));
    m_toldToServers = snapshot;
    return snapshot;
}

bool Project::waitUntilIndexed(std::chrono::milliseconds timeout, const std::stop_token& stop) const
{
    std::stop_source giveUp;
    const std::stop_callback cancelled(stop, [&giveUp] { giveUp.request_stop(); });
    const std::jthread timer([&](const std::stop_token& done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, done, timeout, [] { return false; });
        giveUp.request_stop();
    });
    return m_workspace.waitUntilIndexed(giveUp.get_token())->survey().isComplete;
}

void Project::refresh(const std::vector<FileChange>& changes)
{
    std::vector<std::string> changed;
    std::ranges::transform(changes, std::back_inserter(changed), &FileChange::path);
    m_workspace.refresh(std::move(changed));
    if (m_provider)
        m_provider->filesChanged(changes);
}

void Project::openDocument(const std::string& path, const std::optional<std::string>& text)
{
    const std::scoped_lock lock(m_mutex);
    Document& document = m_documents[path];
    dropText(path, document);
    document = { text, stampOf(path) };
    if (!text)
        return;
    m_workspace.setOverlay(path, *text);
    if (m_provider)
        m_provider->setText(path, text);
}

void Project::dropText(const std::string& path, Document& document)
{
    if (!std::exchange(document.text, std::nullopt))
        return;
    m_workspace.clearOverlay(path);
    if (m_provider)
        m_provider->setText(path, std::nullopt);
}

void Project::closeDocument(const std::string& path)
{
    const std::scoped_lock lock(m_mutex);
    if (auto document = m_documents.extract(path))
        dropText(path, document.mapped());
}

std::vector<std::string> Project::openDocuments() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<std::string> open;
    for (const auto& [path, document] : m_documents)
        open.push_back(path);
    return open;
}

std::optional<std::string> Project::documentText(const std::string& path) const
{
    const std::scoped_lock lock(m_mutex);
    const auto document = m_documents.find(path);
    return document == m_documents.end() ? std::nullopt : document->second.text;
}

graph::GraphPtr Project::graphOf(const SnapshotPtr& snapshot, const std::stop_token& stop)
{
    const std::scoped_lock lock(m_graphMutex);
    if (!m_graph || m_graph->sharedSnapshot() != snapshot)
        m_graph = m_graph ? graph::updateGraph(*m_graph, snapshot, { .stop = stop })
                          : graph::buildGraph(snapshot, { .stop = stop });
    if (!m_graph)
        throw ToolError("The call was cancelled");
    return m_graph;
}

std::unique_ptr<Resolver> Project::takeResolver(const SnapshotPtr& snapshot)
{
    const std::scoped_lock lock(m_mutex);
    if (m_resolver && m_resolver->sharedSnapshot() == snapshot)
        return std::move(m_resolver);
    return std::make_unique<Resolver>(snapshot);
}

void Project::keepResolver(std::unique_ptr<Resolver> resolver)
{
    const std::scoped_lock lock(m_mutex);
    m_resolver = std::move(resolver);
}

} // namespace ontoscope::mcp
