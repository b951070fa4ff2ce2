#pragma once

#include "lsp/client/ServerLaunch.h"
#include "lsp/client/transport/Outcome.h"

namespace ontoscope::lsp::client {

/// The diagnostics that a server has pushed, and whether they are about the text that it was last sent.
class Pushes {
public:
    struct Entry {
        std::optional<Json> items; ///< In the server's columns.
        /// From then on the items are the server's answer. Never, while they may be older, or only a clearing on close.
        Clock::time_point conclusiveAt = Clock::time_point::max();
        bool wasAwaited = false; ///< Nothing more is worth waiting for.
        bool mayBeCleared = false;
        std::int64_t version = 0; ///< Zero while closed.
    };

    void opened(const std::string& path, std::int64_t version, bool hasDiskText);
    void changed(const std::string& path, std::int64_t version);
    void closed(const std::string& path);
    /// Takes the parameters of `publishDiagnostics`, and says whether an open file's items have changed.
    bool receive(const std::string& path, const Json& params);

    Entry& operator[](const std::string& path) { return m_entries[path]; }
    /// Whether the server says which version it has judged.
    bool hasVersions() const { return m_hasVersions; }

private:
    std::map<std::string, Entry> m_entries;
    bool m_hasVersions = false;
};

} // namespace ontoscope::lsp::client
