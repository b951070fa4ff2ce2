#pragma once

#include "engine/providers/Provided.h"

#include <chrono>
#include <expected>
#include <functional>
#include <map>
#include <memory>
#include <stop_token>

namespace ontoscope {

/// A server that the user named. That is consent, so it needs no trusted folder.
struct ServerChoice {
    std::string language; ///< "python". It also serves the languages that share its usual server, as C does C++'s.
    std::vector<std::string> command; ///< Empty for the usual one.
    std::string address; ///< `HOST:PORT` of one that is running, in place of a command.
    std::vector<std::string> extensions; ///< Without dots; beside those that the language is known by.
    std::string initializationOptions; ///< JSON, or empty.
    std::string settings; ///< JSON, or empty.
};

struct ServerStatus {
    enum class State : std::uint8_t { Missing, Untrusted, Idle, Starting, Busy, Ready, Failed };

    std::string language;
    std::string displayName; ///< "Python".
    std::string server; ///< "pyright-langserver".
    State state = State::Missing;
    bool isNamed = false; ///< By the user, and not detected.
    std::string detail; ///< What it is busy with, why it failed, or how to install it.
    std::vector<std::string> command; ///< Empty when attached to an address.
    // Known once it has started.
    std::string version;
    std::string positionEncoding;
    std::string capabilities; ///< The protocol's ServerCapabilities as JSON, with those registered later.
    std::vector<std::string> scope; ///< The folders that it is confined to, if any.
    std::int64_t processId = 0;
    unsigned restarts = 0;
};

/// "ready".
std::string_view serverStateName(ServerStatus::State state);

struct ProviderOptions {
    std::vector<ServerChoice> servers;
    bool detects = true; ///< For other languages, use the servers on PATH, if every root is trusted.
    bool usesBroker = false; ///< Keep servers running between runs.
    std::chrono::seconds brokerIdleTime = std::chrono::minutes(30); ///< A kept server ends after so long without use.
    unsigned requestWorkers = 4; ///< The most requests that one server has at a time.
    // These come from other threads, never after the provider is destroyed. They must neither wait nor call it.
    std::function<void()> onStatus;
    std::function<void(const std::string& path)> onDiagnostics; ///< diagnostics() may now give something else.
};

/// How long a caller waits. A server that is still starting uses the time up, and goes on starting.
struct Patience {
    std::chrono::milliseconds timeout = std::chrono::seconds(15);
    std::stop_token stop;
};

/// Any request of the protocol, passed through. Positions count UTF-16 units both ways, whatever the server uses, and
/// each method's result has one shape (docs/language-servers.md).
struct ServerRequest {
    std::string method;
    std::string path; ///< Chooses the server, is opened there, and fills in a missing `textDocument`.
    std::string language; ///< Chooses the server where there is no path.
    std::string params = "{}"; ///< JSON. For code actions, a missing `context` is filled with the server's diagnostics.
    Patience patience;
    /// Gets each WorkspaceEdit that the server wants applied meanwhile, on the waiting thread, and says whether it
    /// was. Without it they are refused. It may call setText() and filesChanged().
    std::function<bool(const std::string& edit)> applyEdit;
};

struct FileChange {
    enum class Kind : std::uint8_t { Created = 1, Changed, Deleted };

    std::string path;
    Kind kind = Kind::Changed;
};

/// Outside language servers. One starts when first needed and stays warm; one that ends is started again by a later
/// call, after a growing pause. Any thread may call. Only functions that take a Patience wait for a server, and no
/// failure throws. Files are read from disk as they are at each call, unless setText() gave them another text.
/// The destructor gives servers three seconds to end; no call may be running then.
class Provider {
public:
    /// By path; no text deletes a file.
    using TrialTexts = std::map<std::string, std::optional<std::string>>;

    virtual ~Provider() = default;

    virtual void setRoots(std::vector<std::string> roots) = 0;
    /// Replaces the server of that language. The error says what is wrong with the choice.
    virtual std::expected<void, std::string> choose(ServerChoice choice) = 0;
    /// Confines Python and TypeScript servers to these folders. With none, large workspaces are scoped by use.
    virtual void setScope(std::vector<std::string> folders) = 0;
    /// As servers know it: "typescript". Empty if no server is known for such files.
    virtual std::string languageOf(const std::string& path) const = 0;

    /// Starts nothing. Takes other names of a language too, such as "ts".
    virtual ServerStatus status(const std::string& language) const = 0;
    /// Of every known language.
    virtual std::vector<ServerStatus> statuses() const = 0;
    /// Starts the server if need be, and waits until it reports no more work. Nothing means that it is ready.
    virtual std::optional<Degraded> waitUntilReady(const std::string& language, const Patience& patience) = 0;
    /// Ends a language's server, or with no language all, and forgets its failures. The next call starts it afresh.
    virtual void restart(const std::string& language) = 0;

    /// An unsaved buffer; no text goes back to the disk.
    virtual void setText(const std::string& path, std::optional<std::string> text) = 0;
    /// Servers learn of files that were never asked about only in this way.
    virtual void filesChanged(const std::vector<FileChange>& changes) = 0;

    /// The patience holds for each file, so a long list may take longer. A server that runs out of it is asked no more.
    virtual ServerDiagnostics diagnostics(const std::vector<std::string>& paths, const Patience& patience) = 0;
    /// The diagnostics of the changed files and of `dependents`, without and with the texts. No other call sees those,
    /// and the servers are left as they were.
    virtual TrialDiagnostics trial(
        const TrialTexts& texts, const std::vector<std::string>& dependents, const Patience& patience) = 0;
    /// Markdown.
    virtual Provided<std::string> hover(const std::string& path, Position position, const Patience& patience) = 0;
    /// Sorted. `withDeclaration` matters only to references.
    virtual Provided<std::vector<FileSpan>> places(
        PlaceKind kind, const std::string& path, Position position, bool withDeclaration, const Patience& patience) = 0;
    /// The result as JSON.
    virtual Provided<std::string> request(const ServerRequest& request) = 0;

    /// Asks side by side. Each has its own patience, so a slow one spoils no other.
    std::map<std::string, Provided<std::string>> requestAll(const std::map<std::string, ServerRequest>& requests);
};

/// What `app` plugs in: lsp::client::makeServerPool.
using ProviderFactory = std::function<std::unique_ptr<Provider>(ProviderOptions)>;

} // namespace ontoscope
