#pragma once

#include "engine/watch/PollReason.h"
#include "engine/workspace/Snapshot.h"

#include <functional>
#include <stop_token>

namespace ontoscope {

class Cache;

struct IndexProgress {
    enum class Phase : std::uint8_t { Discovering, Reading, Finished, Cancelled };

    Phase phase = Phase::Finished;
    std::size_t done = 0; ///< Files; while discovering, those found so far.
    std::size_t total = 0; ///< Zero while discovering.
};

/// The callbacks come from worker threads, one at a time and in order, and never after the workspace is destroyed.
/// They must not wait for the index.
struct WorkspaceOptions {
    unsigned jobs = 0; ///< Zero uses every core.
    bool staysInRoots = false; ///< Reads nothing through a link that leads out of a root.
    /// Publishes what has been read so far, a few times during a long index.
    bool intermediateSnapshots = false;
    /// At most about twenty times a second. Each open() ends with Finished or Cancelled, after its last snapshot.
    std::function<void(IndexProgress)> onProgress;
    /// For each snapshot that reading the disk gives; not for overlays, whose caller already knows.
    std::function<void(SnapshotPtr)> onSnapshot;

    /// Reads and writes the user's cache, if it can be opened.
    bool useCache = false;
    std::shared_ptr<Cache> cache; ///< Another one to use.
    /// Follows names into the libraries that are installed, unless disableLibraries() was called.
    bool useLibraries = false;
    /// Follows changes on disk by itself.
    bool watch = false;
    std::size_t watchLimit = -1; ///< In folders, if it is to be lower than the system's.
    /// At most once, possibly beside the other callbacks. It must not call the workspace.
    std::function<void(PollReason)> onPolling;
};

/// Keeps the current snapshot of some folders and the unsaved buffers over them. Any thread may call any function,
/// and only waitUntilIndexed() and reconcile() wait for the index.
/// It never writes to the folders.
/// Paths are as absolutePath() spells them; a buffer that was never saved may have any other unique name.
class Workspace {
public:
    explicit Workspace(WorkspaceOptions options = {});
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    /// Cancels, and waits for the workers.
    ~Workspace();

    /// Replaces the roots, and indexes them in the background. Unchanged files are not parsed again, and overlays
    /// stay. A root that is a file is indexed alone, with its folder as the root.
    void open(std::vector<std::string> roots);
    std::vector<std::string> roots() const;
    /// Reads these files or folders again in the background: they were created, changed or deleted.
    void refresh(std::vector<std::string> paths);
    /// Stops the index; what was read stays, in a snapshot that is not Survey::isComplete.
    void cancel();

    /// Never null.
    SnapshotPtr snapshot() const;
    /// The same, except that each other buffer that has stopped parsing is as it last did. For navigation from `path`
    /// only, never for edits: places in those files refer to their earlier text.
    SnapshotPtr snapshotWithLastGood(const std::string& path) const;
    bool isIndexing() const;
    /// The snapshot once every open() and refresh() so far has ended, or at once when `stop` is requested.
    SnapshotPtr waitUntilIndexed(const std::stop_token& stop = {}) const;
    /// The same, with everything that was written to disk before this call. If nothing was, it is the same snapshot as
    /// before; with `watch`, finding that out is all but free.
    SnapshotPtr reconcile(const std::stop_token& stop = {});

    /// Lays a UTF-8 text over the path, on disk or not, and returns a snapshot that has it; parses on this thread.
    /// `language` is used where the name does not tell. With no language at all, nothing changes, nor for a library's
    /// file with the text that it has on disk.
    SnapshotPtr setOverlay(const std::string& path, std::string text, const Language* language = nullptr);
    /// Goes back to what is on disk now, or drops a file that is no part of the roots.
    SnapshotPtr clearOverlay(const std::string& path);

private:
    class State;
    std::unique_ptr<State> m_state;
};

/// For every workspace of this program, from now on.
void disableLibraries();
bool areLibrariesDisabled();

/// Opens, waits, and returns the snapshot.
SnapshotPtr indexRoots(std::vector<std::string> roots, WorkspaceOptions options = {});

} // namespace ontoscope
