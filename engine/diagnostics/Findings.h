#pragma once

#include "engine/diagnostics/Diagnostics.h"

#include <array>
#include <map>

namespace ontoscope {

/// A kind of finding, and its level unless the project sets another.
struct Rule {
    std::string_view code;
    RuleLevel level;
    Diagnostic::Tag tag = Diagnostic::Tag::None;
};

namespace rules {

inline constexpr Rule syntaxError { "syntax-error", RuleLevel::Error };
inline constexpr Rule partialParse { "partial-parse", RuleLevel::Information };
inline constexpr Rule projectError { "project-error", RuleLevel::Error };
inline constexpr Rule unresolvedImport { "unresolved-import", RuleLevel::Error };
inline constexpr Rule undefinedName { "undefined-name", RuleLevel::Error };
inline constexpr Rule unknownMember { "unknown-member", RuleLevel::Error };
inline constexpr Rule argumentCount { "argument-count", RuleLevel::Error };
inline constexpr Rule duplicateDefinition { "duplicate-definition", RuleLevel::Error };
inline constexpr Rule unusedImport { "unused-import", RuleLevel::Hint, Diagnostic::Tag::Unnecessary };
inline constexpr Rule unusedVariable { "unused-variable", RuleLevel::Hint, Diagnostic::Tag::Unnecessary };
inline constexpr Rule unusedParameter { "unused-parameter", RuleLevel::Hint, Diagnostic::Tag::Unnecessary };
inline constexpr Rule unusedSymbol { "unused-symbol", RuleLevel::Hint, Diagnostic::Tag::Unnecessary };
inline constexpr Rule deprecated { "deprecated", RuleLevel::Hint, Diagnostic::Tag::Deprecated };
inline constexpr Rule testSkipped { "test-skipped", RuleLevel::Hint };
inline constexpr Rule importCycle { "import-cycle", RuleLevel::Off };

inline constexpr std::array all { syntaxError, partialParse, projectError, unresolvedImport, undefinedName,
    unknownMember, argumentCount, duplicateDefinition, unusedImport, unusedVariable, unusedParameter, unusedSymbol,
    deprecated, testSkipped, importCycle };

} // namespace rules

/// Collects the findings of one file at the levels that its project has set.
class Findings {
public:
    Findings(const Snapshot& snapshot, std::string path);

    /// False too once the rule has found as much as is shown.
    bool isOn(const Rule& rule) const;
    void add(const Rule& rule, Range range, std::string message, std::vector<Diagnostic::Note> notes = {});
    /// For a manifest, whose text is no source file.
    void addAt(const Rule& rule, Position position, std::string message);
    /// In the order of their positions, each once.
    std::vector<Diagnostic> take();

private:
    RuleLevel levelOf(const Rule& rule) const;
    void add(const Rule& rule, Diagnostic diagnostic);

    const Snapshot& m_snapshot;
    std::string m_path;
    FileId m_file;
    const Configuration* m_configuration;
    std::vector<Diagnostic> m_diagnostics;
    std::map<std::string_view, std::uint32_t> m_counts; ///< By rule.
};

/// A name as messages show it.
std::string quote(std::string_view name);

} // namespace ontoscope
