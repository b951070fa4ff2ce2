#pragma once

#include "engine/changes/KnownFindings.h"
#include "engine/files/Disk.h"
#include "engine/files/FileStamp.h"
#include "engine/graph/ProjectGraph.h"
#include "engine/queries/SearchIndex.h"
#include "engine/workspace/Workspace.h"
#include "mcp/Server.h"

#include <set>

namespace ontoscope::mcp {

/// These come from any thread, and must not call the Project.
struct ProjectEvents {
    std::function<void()> onSnapshot;
    std::function<void()> onIndexed;
    std::function<void()> onServerStatus;
    std::function<void()> onServerDiagnostics;
};

/// The open folders, their index and their language servers, shared by all clients. Any thread may call; functions
/// throw ToolError.
class Project {
public:
    Project(const ServerOptions& options, const ProjectEvents& events);

    std::vector<std::string> roots() const { return m_workspace.roots(); }
    /// Makes the folder the workspace, unless it is in one that the command line named.
    void open(const std::string& folder);
    void addRoot(const std::string& folder);
    void removeRoot(const std::string& folder);
    /// The engine's path for an argument, which must lie in the roots. If there are none yet, the project around it
    /// is opened, or with `isRoot` the path itself.
    std::string locate(const std::string& argument, bool isRoot = false);
    bool hasReadLibraryFile(const std::string& path) const;
    /// Whether an absolute path is among installed packages.
    bool isInstalled(const std::string& path) const;
    /// Made absolute, and not checked.
    std::string absolute(const std::string& argument) const;

    /// As the disk is now. It waits for the index.
    SnapshotPtr current(const std::stop_token& stop);
    /// As last read, without waiting.
    SnapshotPtr latest() const { return m_workspace.snapshot(); }
    bool waitUntilIndexed(std::chrono::milliseconds timeout, const std::stop_token& stop) const;
    void refresh(const std::vector<FileChange>& changes);

    /// A text stands in for the file until it is closed, or changes on disk.
    void openDocument(const std::string& path, const std::optional<std::string>& text);
    void closeDocument(const std::string& path);
    std::vector<std::string> openDocuments() const;
    std::optional<std::string> documentText(const std::string& path) const;

    /// Null if language servers are switched off.
    Provider* servers() const { return m_provider.get(); }
    KnownFindings& findings() { return m_findings; }
    SearchIndex& searchIndex() { return m_searchIndex; }
    graph::GraphPtr graphOf(const SnapshotPtr& snapshot, const std::stop_token& stop);
    /// One call's work is kept for the next, as long as the snapshot stays.
    std::unique_ptr<Resolver> takeResolver(const SnapshotPtr& snapshot);
    void keepResolver(std::unique_ptr<Resolver> resolver);

private:
    struct Document {
        std::optional<std::string> text;
        FileStamp stamp;
    };

    std::string permittedFolder(const std::string& argument) const;
    void setRoots(const std::vector<std::string>& roots);
    void dropText(const std::string& path, Document& document);

    std::vector<std::string> m_permitted; ///< Empty permits any folder.
    std::unique_ptr<Provider> m_provider;
    Workspace m_workspace;

    mutable std::recursive_mutex m_mutex;
    std::map<std::string, Document> m_documents;
    SnapshotPtr m_toldToServers;
    std::unique_ptr<Resolver> m_resolver;

    KnownFindings m_findings;
    SearchIndex m_searchIndex;
    std::mutex m_graphMutex;
    graph::GraphPtr m_graph;
};

} // namespace ontoscope::mcp
