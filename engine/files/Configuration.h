#pragma once

#include "ontology/model/Limits.h"
#include "ontology/model/SourceText.h"

#include <map>

namespace ontoscope {

enum class RuleLevel : std::uint8_t { Off, Hint, Information, Warning, Error };

/// What the optional `.ontoscope.toml` of a root says.
struct Configuration {
    static constexpr std::string_view fileName = ".ontoscope.toml";

    struct Problem {
        Position position;
        std::string message;

        bool operator==(const Problem&) const = default;
    };

    std::string root;
    // Patterns as in `.gitignore`, relative to the root.
    std::vector<std::string> includes;
    std::vector<std::string> excludes;
    std::vector<std::string> sourceRoots; ///< Absolute.
    std::vector<std::string> libraries; ///< Absolute: more folders and archives to search.
    std::uint32_t maximumFileSize = limits::sourceFile;
    std::map<std::string, RuleLevel, std::less<>> rules; ///< By diagnostic code.
    /// A setting with a problem is left at its default; the others hold.
    std::vector<Problem> problems;

    bool operator==(const Configuration&) const = default;
};

Configuration parseConfiguration(std::string root, std::string_view text);

} // namespace ontoscope
