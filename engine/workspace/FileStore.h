#pragma once

#include "engine/files/Disk.h"
#include "engine/files/FileStamp.h"
#include "engine/files/LanguageChooser.h"
#include "engine/workspace/Snapshot.h"

namespace ontoscope {

struct DiskFile {
    SourceFilePtr source; ///< May not be loaded.
    FileStamp stamp;
    const Language* recognised = nullptr; ///< By LanguageChooser::recognise().
};

/// What a reading of the disk has found to differ from the store.
struct DiskChanges {
    std::vector<DiskFile> files;
    SnapshotChanges rest; ///< Without `files`.
};

/// The files as last read from disk, the buffers laid over them, and the snapshot that the two make.
/// Any thread may call it; nothing is parsed or read while it is locked.
class FileStore {
public:
    SnapshotPtr snapshot() const;
    SnapshotPtr snapshotWithLastGood(const std::string& path);
    /// No source if the file was not read.
    DiskFile onDisk(const std::string& path) const;
    std::vector<std::string> pathsOnDisk() const;
    /// Keeps a new stamp of a file that is otherwise as it was.
    void restamp(const DiskFile& file);
    std::shared_ptr<const LanguageChooser> chooser() const;
    void setChooser(LanguageChooser chooser);

    /// The snapshot that the changes would give, as long as no overlay changes.
    struct Preview {
        std::uint64_t overlayEdits = 0;
        SnapshotPtr result;
    };
    Preview preview(const DiskChanges& changes) const;
    /// Starts a new generation, whose number it returns, with a snapshot that is not complete.
    std::uint64_t changeRoots(std::vector<std::string> folders);
    /// Null, and without effect, for an earlier generation. A preview of the same changes is used if it still holds,
    /// since it may have built its indexes.
    SnapshotPtr commit(const DiskChanges& changes, std::uint64_t generation, const Preview& preview);

    SnapshotPtr setOverlay(const SourceFilePtr& source);
    /// `current` replaces what was read from disk; without a source, the file is dropped.
    SnapshotPtr clearOverlay(const std::string& path, const DiskFile& current);

private:
    SnapshotChanges underOverlays(const DiskChanges& changes) const;
    void show(const SourceFilePtr& source);

    mutable std::mutex m_mutex;
    SnapshotPtr m_snapshot = Snapshot::empty();
    std::uint64_t m_generation = 0;
    std::uint64_t m_overlayEdits = 0;
    std::unordered_map<std::string, DiskFile> m_disk;
    std::unordered_map<std::string, SourceFilePtr> m_overlays;
    std::map<std::string, SourceFilePtr> m_lastGood; ///< For the overlays that have stopped parsing.
    /// The last answer of snapshotWithLastGood(), and what it was made from.
    struct {
        SnapshotPtr base;
        std::vector<SourceFilePtr> files;
        SnapshotPtr result;
    } m_lent;
    std::shared_ptr<const LanguageChooser> m_chooser = std::make_shared<LanguageChooser>();
};

} // namespace ontoscope
