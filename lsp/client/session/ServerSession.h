#pragma once

#include "lsp/client/protocol/Columns.h"
#include "lsp/client/protocol/Offers.h"
#include "lsp/client/session/Activity.h"
#include "lsp/client/session/OpenFiles.h"
#include "lsp/client/session/Scope.h"

namespace ontoscope::lsp::client {

/// One run of one server, from its start to its end. Any thread may call; columns count UTF-16 units.
class ServerSession {
public:
    /// JVM servers take minutes over their first start.
    static constexpr std::chrono::seconds timeToInitialize { 300 };

    /// The protocol's Diagnostics, by path.
    using Judgements = std::map<std::string, Outcome<Json>>;

    struct Setup {
        ServerLaunch launch;
        Roster roster;
        std::vector<std::string> roots; ///< Folders; at least one.
        Scope scope;
    };

    struct End {
        std::string reason;
        Clock::time_point at;
        Clock::duration uptime;
    };

    /// Starts the server without waiting for it. The options and buffers must outlive the session.
    ServerSession(Setup setup, const ProviderOptions& options, const Buffers& buffers);
    ServerSession(const ServerSession&) = delete;
    ServerSession& operator=(const ServerSession&) = delete;
    ~ServerSession();

    const ServerLaunch& launch() const { return m_launch; }
    void describe(ServerStatus& status) const;
    /// Set once it is of no more use.
    std::optional<End> end() const;
    /// Its process is gone, so destroying it does not wait.
    bool isGone() const;

    /// Asks the server to end, and has it killed if it does not.
    void stop();
    /// False if the server cannot follow the change, and must be started afresh.
    bool setRoots(const std::vector<std::string>& roots);
    void setScope(std::vector<std::string> folders);
    void filesChanged(const std::vector<FileChange>& changes);

    Outcome<> waitUntilReady(const Deadline& deadline);
    /// Gives the normalised result.
    Outcome<Json> request(const ServerRequest& request, Json params, const Deadline& deadline);

    // These two are in Judging.cpp.
    Judgements judge(const std::vector<std::string>& paths, const Patience& patience);
    /// Without and with the texts.
    std::pair<Judgements, Judgements> trial(
        const Provider::TrialTexts& texts, const std::vector<std::string>& dependents, const Patience& patience);

private:
    using Lock = std::unique_lock<std::mutex>;

    /// While one lives, no trial changes what the server sees. An exclusive one is a trial's.
    struct EndTurn {
        void operator()(ServerSession* session) const;
    };
    using Turn = std::unique_ptr<ServerSession, EndTurn>;

    // On the link's thread, in Listening.cpp.
    void initialized(const rpc::Result& result);
    void hear(const rpc::Notification& notification);
    void answer(const rpc::Request& request);
    void ended(const std::string& reason);
    void announceStatus() const;
    void announceDiagnostics(const std::vector<std::string>& paths) const;

    // Those that take a lock wait on it; those that end in Locked need the mutex held.
    Outcome<Turn> takeTurn(bool isExclusive, const Deadline& deadline);
    Outcome<> awaitStart(Lock& lock, const Deadline& deadline);
    Outcome<> awaitRest(Lock& lock, const Deadline& deadline);
    Outcome<> prepare(const std::string& method, const std::string& path, const Deadline& deadline);
    Outcome<Json> exchange(const ServerRequest& request, Json params, const Deadline& deadline);
    void failLocked(const std::string& reason);
    void syncLocked(std::span<const std::string> wanted);
    void applyScopeLocked();
    Outcome<> checkOpenLocked(const std::string& path) const;
    std::string pathOfLocked(const std::string& uri) const;
    Recounter recounter(bool isToServer, const std::string& path);

    // In Judging.cpp.
    Judgements judgeInTurn(const std::vector<std::string>& paths, const Patience& patience, Deadline deadline);
    Outcome<> openForJudging(std::span<const std::string> group, const Deadline& deadline);
    Outcome<Json> judgeFile(const std::string& path, Clock::time_point& quietSince, const Deadline& deadline);
    Outcome<Json> pull(const std::string& path, const Deadline& deadline);
    Outcome<> awaitPush(const std::string& path, Clock::time_point& quietSince, const Deadline& deadline);
    bool canPullLocked() const;
    Json codeActionContext(const std::string& path, const Json& range, const Deadline& deadline);

    const ServerLaunch m_launch;
    const Roster m_roster;
    const ProviderOptions& m_options;
    const Buffers& m_buffers;
    const Clock::time_point m_startedAt = Clock::now();

    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::vector<std::string> m_roots;
    std::vector<std::pair<std::string, std::string>> m_linkedRoots; ///< The real path, and ours.
    Scope m_scope;
    bool m_isInitialized = false;
    bool m_isGone = false;
    std::optional<End> m_end;
    std::string m_version;
    std::string m_complaint; ///< The last error that it wanted shown.
    ColumnUnit m_unit = ColumnUnit::Utf16;
    Offers m_offers;
    Activity m_activity;
    Pushes m_pushes;
    unsigned m_turns = 0;
    bool m_isInTrial = false;
    Buffers::Texts m_trialTexts;
    std::unique_ptr<Connection> m_connection;
    OpenFiles m_files;
};

} // namespace ontoscope::lsp::client
