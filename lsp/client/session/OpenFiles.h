#pragma once

#include "engine/files/FileStamp.h"
#include "lsp/client/Roster.h"
#include "lsp/client/session/Buffers.h"
#include "lsp/client/session/Pushes.h"
#include "lsp/client/transport/Connection.h"

#include <span>

namespace ontoscope::lsp::client {

/// The files that are open in one server, kept equal to the buffers and the disk. One thread at a time.
class OpenFiles {
public:
    /// Buffers do not count. Beyond it, the files that were used longest ago are closed.
    static constexpr std::size_t mostOpen = 48;

    OpenFiles(Connection& connection, Pushes& pushes, const Roster& roster);

    void setSendsSaves(bool sends) { m_sendsSaves = sends; }
    /// Sends what has changed, and opens `texts` and those of `wanted` that can be read.
    void sync(std::span<const std::string> wanted, const Buffers::Texts& texts);
    /// Makes a server that pushes diagnostics judge the file again, unless it is already doing so.
    void renew(const std::string& path);
    void diskChanged(const std::vector<FileChange>& changes);
    void closeUnless(const std::function<bool(const std::string& path)>& isKept);

    /// Null unless it is open.
    std::shared_ptr<const std::string> textOf(const std::string& path) const;
    std::vector<std::string> paths() const;

private:
    struct File {
        std::shared_ptr<const std::string> text;
        std::optional<FileStamp> stamp; ///< None for a buffer.
        std::uint64_t lastUse = 0;
        std::uint64_t era = 0; ///< When it was sent; a change to any file starts a new era.
        bool wasEdited = false;
    };

    static File readFile(const std::string& path);
    bool update(const std::string& path, File now);
    void open(const std::string& path, File file);
    void close(const std::string& path);
    void closeOldest();

    Connection& m_connection;
    Pushes& m_pushes;
    const Roster& m_roster;
    std::map<std::string, File> m_files;
    std::int64_t m_lastVersion = 0;
    std::uint64_t m_uses = 0;
    std::uint64_t m_era = 0;
    bool m_sendsSaves = false;
};

} // namespace ontoscope::lsp::client
