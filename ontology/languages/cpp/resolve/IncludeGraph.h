#pragma once

#include "ontology/languages/cpp/resolve/HeaderSearch.h"

#include <atomic>
#include <mutex>

namespace ontoscope::cpp {

/// A sparse bit set. Files of one folder have neighbouring ids, so a thousand headers take about a hundred words.
class FileSet {
public:
    FileSet() = default;
    explicit FileSet(std::vector<FileId> files);

    bool contains(FileId file) const;

private:
    std::vector<std::uint32_t> m_positions;
    std::vector<std::uint64_t> m_words;
};

/// Which files include which. Each answer is worked out on first need; any thread may ask.
class IncludeGraph {
public:
    /// What a file includes, directly or not.
    struct Closure {
        FileSet active; ///< In a default build.
        FileSet inactive; ///< Only through arms that it leaves out.
        std::vector<ExprRef> wildcards; ///< Their using directives outside functions.
        bool hasExternalHeader = false;
        bool hasLostHeader = false; ///< One that is neither found nor known to be external.
        bool hasForeignHeader = false; ///< One that is out of sight, and no standard's.
        bool hasConditionalForeignHeader = false; ///< The same, in an arm that a default build leaves out.
        bool hasHiddenNames = false; ///< A macro or unread code may declare names in one of them.

        bool contains(FileId file) const { return active.contains(file) || inactive.contains(file); }
    };

    struct Edge {
        FileId target;
        std::uint32_t offset;
        bool isInactive;
    };

    /// Both must outlive it.
    IncludeGraph(const ProjectFiles& project, const HeaderSearch& search);

    /// One more than the largest id.
    std::size_t fileSlots() const { return m_entries.size(); }
    std::span<const Edge> edgesOf(FileId file) const { return includesOf(file).edges; }
    const Closure& closureOf(FileId file) const;
    /// The files that include it directly, by path.
    std::span<const FileId> includersOf(FileId file) const;

private:
    struct Includes {
        std::vector<Edge> edges;
        std::vector<ExprRef> wildcards;
        bool hasExternalHeader = false;
        bool hasLostHeader = false;
        bool hasForeignHeader = false;
        bool hasConditionalForeignHeader = false;
        bool hasHiddenNames = false;
    };

    struct Entry {
        std::once_flag includesRead;
        std::once_flag closed;
        std::once_flag includersFound;
        Includes includes;
        Closure closure;
        std::vector<FileId> includers;
    };

    const Includes& includesOf(FileId file) const;
    Includes readIncludes(FileId file) const;
    Closure close(FileId file) const;
    std::vector<FileId> findIncluders(FileId file) const;

    const ProjectFiles& m_project;
    const HeaderSearch& m_search;
    mutable std::vector<Entry> m_entries; ///< By file.
    mutable std::atomic<int> m_includerSearches = 0;
    mutable std::once_flag m_reversed;
    mutable std::vector<std::vector<FileId>> m_includers;
};

} // namespace ontoscope::cpp
