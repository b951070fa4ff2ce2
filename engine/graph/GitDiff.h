#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <vector>

namespace ontoscope::graph {

struct ChangedFile {
    std::string path; ///< Absolute, as the engine spells it.
    // As stored, and empty where the file does not exist.
    std::string before;
    std::string after;
};

struct DiffError {
    enum class Kind : std::uint8_t { NoRepository, NoCommits, UnknownRevision, Other };

    Kind kind {};
    std::string message; ///< A sentence for a reader.
};

/// The source files below a folder that differ between a revision and the working tree, untracked ones included, or
/// between the ends of a range: `A..B`, or `A...B` from their common ancestor. Nothing is written, and nothing is run.
std::expected<std::vector<ChangedFile>, DiffError> changedFiles(const std::string& folder, const std::string& revision);

} // namespace ontoscope::graph
