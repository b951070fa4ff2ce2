#pragma once

#include "mcp/tools/Call.h"

namespace ontoscope::mcp {

/// Turns the service's debounced events into notifications. It belongs to one thread with the analysis stack.
class Notifier {
public:
    Notifier(Service& service, const std::stop_token& stop);

    /// Until a stop is requested.
    void run();

private:
    void reportDiagnostics();
    void reportReady();
    void reportHealth();
    void reportStale();
    /// Moves `last` on to the latest complete snapshot, and gives the files that differ.
    std::vector<FileChange> advance(SnapshotPtr& last) const;
    /// To those who subscribe to a URI that starts so, if its text has changed.
    void offer(std::string_view uriStart);

    Service& m_service;
    Client m_client;
    Caller m_caller;
    SnapshotPtr m_lastDiagnosed;
    SnapshotPtr m_lastSeen;
    std::vector<std::string> m_readyRoots;
    std::set<std::string> m_failedServers;
};

} // namespace ontoscope::mcp
