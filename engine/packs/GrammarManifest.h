#pragma once

#include <expected>
#include <string>
#include <vector>

namespace ontoscope {

/// One grammar of a checkout, a package or a pack. Its paths are absolute.
struct GrammarEntry {
    std::string name;
    std::string displayName;
    std::string folder; ///< In a checkout, it holds `src`.
    std::vector<std::string> fileTypes; ///< Extensions without their dots, and whole names.
    std::vector<std::string> tags;
    std::vector<std::string> locals;
    std::string library; ///< In a pack: the grammar's file.
    bool isData = false;

    bool operator==(const GrammarEntry&) const = default;
};

inline constexpr int packFormat = 1;
inline constexpr const char* grammarManifestName = "tree-sitter.json";

/// From `tree-sitter.json`; else from the older section of `package.json`; else from the generated sources.
std::expected<std::vector<GrammarEntry>, std::string> readGrammarEntries(const std::string& folder);
/// The manifest of a pack that holds this grammar, whose library is in the pack's folder.
std::string packManifest(const GrammarEntry& entry);
/// The files one after the other. The error names one that cannot be read.
std::expected<std::string, std::string> readQueries(const std::vector<std::string>& paths);

} // namespace ontoscope
