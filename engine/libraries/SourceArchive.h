#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

struct zip;

namespace ontoscope {

/// A zip archive of sources, shown as a folder in the user's cache. An editor can open only real files, so each is
/// copied there, read-only, when it is first needed. Any thread may call it.
class SourceArchive {
public:
    explicit SourceArchive(std::string path);

    /// Holds the folders of all archives.
    static std::string unpackedRoot();
    /// Named after the archive, and another one once the archive changes.
    const std::string& folder() const { return m_folder; }

    // These take paths in that folder.
    bool hasFile(const std::string& path);
    std::vector<std::string> list(const std::string& folder);
    /// Whether the file is on disk now.
    bool unpack(const std::string& path);

private:
    void open();

    std::string m_path;
    std::string m_folder;
    std::once_flag m_opened;
    std::mutex m_reading;
    std::shared_ptr<zip> m_zip;
    std::vector<std::string> m_entries; ///< Relative, and sorted.
};

} // namespace ontoscope
