#pragma once

#include "engine/providers/Provider.h"
#include "engine/system/Trust.h"
#include "views/session/Tasks.h"

#include <QObject>

namespace ontoscope::views {

/// The open project's language servers: their state, the user's trust, and their findings in the files that were read.
/// GUI thread only; no function waits for a server.
class Servers : public QObject {
    Q_OBJECT

public:
    /// Without a factory, no server is ever looked for.
    Servers(Tasks& tasks, ProviderFactory factory);
    ~Servers() override;

    void open(const std::vector<std::string>& roots);
    void close();
    /// A complete one. Servers hear of the files that differ from the last.
    void setSnapshot(const SnapshotPtr& snapshot);

    /// May be null. Ask it on a worker.
    const std::shared_ptr<Provider>& provider() const { return m_provider; }
    /// For the project's languages, those with the most files first.
    const std::vector<ServerStatus>& statuses() const { return m_statuses; }
    /// A server is installed, and the user has not yet said whether it may run here.
    bool wantsTrust() const { return m_wantsTrust; }
    /// Remembers the decision for every root. Returns what went wrong, or nothing.
    QString decide(Trust decision);
    /// Ends every server. Those that may run start again as they are needed.
    void restart();

    /// Asks about the file that is being read, now and whenever the answer may have changed.
    void check(const std::string& path);
    /// In the files that were checked since the last snapshot.
    std::vector<SourcedDiagnostic> diagnostics() const;

signals:
    void statusChanged();
    void diagnosticsChanged();
    void restarted();

private:
    void readStatuses();
    void forgetDiagnostics();

    Tasks& m_tasks;
    ProviderFactory m_factory;
    std::shared_ptr<Provider> m_provider;
    std::stop_source m_lifetime; ///< Of m_provider, as far as its late messages go.
    std::vector<std::string> m_roots;
    SnapshotPtr m_snapshot;
    std::vector<std::string> m_languages;
    std::vector<ServerStatus> m_statuses;
    bool m_wantsTrust = false;
    std::string m_path;
    std::map<std::string, std::vector<SourcedDiagnostic>> m_diagnostics;
    LatestQuery m_statusQuery;
    LatestQuery m_diagnosticQuery;
};

} // namespace ontoscope::views
