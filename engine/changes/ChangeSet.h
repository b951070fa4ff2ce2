#pragma once

#include "engine/changes/StoredText.h"

#include <map>
#include <optional>
#include <stdexcept>

namespace ontoscope {

/// A change that cannot be made. The message names the file and the cause.
class ChangeError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file's content, and the edits made to it.
struct EditedText {
    std::string origin; ///< The path that it was read from; empty for a new file.
    std::string bytes;
    SourceText before;
    std::vector<Hunk> hunks; ///< From `before` to `after`: in order, and none touches another.
    SourceText after;

    bool isBinary() const { return before.text().contains('\0'); }
    /// The offset in `before` of a place in either text. All of a hunk counts as its start.
    std::uint32_t anchorOfOld(std::uint32_t offset) const;
    std::uint32_t anchorOfNew(std::uint32_t offset) const;
};

/// Edits, creations, moves and deletions that are judged and written as one. A file is read when it is first named,
/// and each step sees the steps before it. A plain value; its functions throw ChangeError.
class ChangeSet {
public:
    struct Entry {
        std::optional<std::string> stored; ///< The bytes at this path when it was read; none if there was no file.
        std::optional<EditedText> content; ///< What will be there; none for no file.

        bool isChanged(std::string_view path) const;
    };

    /// With the steps so far.
    const SourceText& text(const std::string& path);
    /// The hunks all refer to text(), and may not overlap.
    void edit(const std::string& path, std::vector<Hunk> hunks);
    void create(const std::string& path, const std::string& text);
    void move(const std::string& from, const std::string& to);
    void remove(const std::string& path);
    bool exists(const std::string& path) { return entry(path).content.has_value(); }

    /// By absolute path, those that were only read included.
    const std::map<std::string, Entry>& entries() const { return m_entries; }
    std::vector<std::string> changedPaths() const;
    /// The changed paths at which the disk no longer has what was read.
    std::vector<std::string> stalePaths() const;

private:
    Entry& entry(const std::string& path);
    EditedText& content(const std::string& path);

    std::map<std::string, Entry> m_entries;
};

/// With LF line ends, as the engine's texts have them.
std::string withLineFeeds(std::string_view text);

} // namespace ontoscope
