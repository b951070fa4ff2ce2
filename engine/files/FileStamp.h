#pragma once

#include <cstdint>
#include <string>

namespace ontoscope {

/// What the file system says of a file. It includes the time of the last change of status, which no program can set, so
/// a rewrite that restores the size and the time of modification still gives another stamp.
struct FileStamp {
    std::uint64_t identity = 0; ///< A hash of the size, the times and the file's number.
    std::uint64_t size = 0;
    /// False for a missing file, and for one so new that a write within the same tick of the clock would not show.
    bool isSettled = false;

    /// Whether the file is surely as it was when `earlier` was taken.
    bool confirms(const FileStamp& earlier) const { return earlier.isSettled && identity == earlier.identity; }
    bool operator==(const FileStamp&) const = default;
};

/// Take it before reading the file.
FileStamp stampOf(const std::string& path);

} // namespace ontoscope
