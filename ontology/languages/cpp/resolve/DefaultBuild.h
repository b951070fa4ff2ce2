#pragma once

#include "ontology/languages/cpp/resolve/IncludeGraph.h"

#include <array>

namespace ontoscope::cpp {

/// Which arms a default build leaves out, once the macros of included headers and of a compilation database count.
/// The lowering could go by each file's own text only. Worked out on first need; any thread may ask.
class DefaultBuild {
public:
    /// All must outlive it.
    DefaultBuild(const ProjectFiles& project, const HeaderSearch& search, const IncludeGraph& graph);

    bool isInactive(FileId file, std::uint32_t offset) const;

private:
    class Reader;

    /// Each round trusts the round before about the macros of other files, so headers that include each other
    /// get the same answer whichever is asked first.
    static constexpr std::size_t rounds = 3;

    struct Entry {
        std::once_flag read;
        std::vector<Range> inactiveArms;
    };

    std::span<const Range> inactiveArms(FileId file, std::size_t round) const;

    const ProjectFiles& m_project;
    const HeaderSearch& m_search;
    const IncludeGraph& m_graph;
    mutable std::vector<std::array<Entry, rounds>> m_entries; ///< By file.
};

} // namespace ontoscope::cpp
