#pragma once

#include "lsp/client/session/ServerSession.h"

namespace ontoscope::lsp::client {

/// Decides when servers start and end: at most one session for each, started by need, and again after a pause that
/// grows with its failures. Any thread may call, and only the destructor waits for a server.
class Sessions {
public:
    using SessionPtr = std::shared_ptr<ServerSession>;

    struct Refusal {
        std::string server;
        Degraded degraded;
    };

    /// Both must outlive it.
    Sessions(const ProviderOptions& options, const Buffers& buffers);
    Sessions(const Sessions&) = delete;
    Sessions& operator=(const Sessions&) = delete;
    ~Sessions();

    std::shared_ptr<const Roster> roster() const;
    std::expected<void, std::string> choose(ServerChoice choice);
    void setRoots(std::vector<std::string> roots);
    void setScope(std::vector<std::string> folders);
    /// With no language, all.
    void restart(const std::string& language);

    /// `firstPath` may be empty; it tells a new server where to look first.
    std::expected<SessionPtr, Refusal> sessionFor(const std::string& language, const std::string& firstPath);
    std::vector<SessionPtr> running() const;
    ServerStatus status(const std::string& language) const;

private:
    struct Slot {
        SessionPtr session;
        unsigned failures = 0; ///< In a row, before this session.
        unsigned restarts = 0;
    };

    std::optional<std::expected<SessionPtr, Refusal>> existingLocked(const std::string& language);
    /// Empty if it may start.
    std::string whyUntrustedLocked(const ServerLaunch& launch) const;
    void retireLocked(const std::function<bool(ServerSession&)>& isRetired);
    void announce() const;

    const ProviderOptions& m_options;
    const Buffers& m_buffers;
    mutable std::mutex m_mutex;
    std::shared_ptr<const Roster> m_roster = std::make_shared<Roster>();
    std::vector<std::string> m_roots;
    std::vector<std::string> m_scope;
    std::map<std::string, Slot> m_slots; ///< By the language that owns the server.
    std::vector<SessionPtr> m_retired; ///< Until their processes are gone.
};

} // namespace ontoscope::lsp::client
