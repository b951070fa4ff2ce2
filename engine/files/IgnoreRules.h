#pragma once

#include <memory>
#include <optional>
#include <string>

struct git_index;
struct git_repository;

// One thread uses each of these objects.
namespace ontoscope {

/// The lines of one ignore file, matched by libgit2.
class PatternList {
public:
    /// The patterns are relative to `folder`.
    PatternList(std::string folder, std::string_view lines);

    /// True if the last pattern to match a path inside the folder is a plain one, false if it is negated.
    /// The folders on the way are not considered.
    std::optional<bool> match(std::string_view path, bool isFolder) const;

private:
    std::string m_folder;
    std::shared_ptr<git_repository> m_plain;
    std::shared_ptr<git_repository> m_negated;
};

/// Git's ignore rules as they stand in one folder. Cheap to copy.
class IgnoreRules {
public:
    /// Those that reach a folder from the repository around it. A folder that is itself ignored was opened on
    /// purpose, and gets none.
    static IgnoreRules above(const std::string& folder);
    /// With the folder's own `.gitignore`; a repository of its own starts afresh.
    IgnoreRules entering(const std::string& folder, bool hasIgnoreFile, bool isRepository) const;

    bool ignores(std::string_view path, bool isFolder) const;
    /// Whether the file, or something in the folder, is in git's index. No rule applies to such a file.
    bool tracks(std::string_view path, bool isFolder) const;

private:
    struct Level;

    static IgnoreRules ofRepository(const std::string& top);
    void add(const std::string& folder, const std::string& file);

    std::shared_ptr<const Level> m_innermost;
    std::string m_top;
    std::shared_ptr<git_index> m_index;
};

} // namespace ontoscope
