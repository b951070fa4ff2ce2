#pragma once

#include "engine/diagnostics/Diagnostics.h"

namespace ontoscope {

struct TextEdit {
    FileId file {};
    Range range;
    std::string text;
};

struct QuickFix {
    std::string title;
    std::vector<TextEdit> edits; ///< They refer to the text before any of them, and do not overlap.
    bool isPreferred = false;
};

/// For a finding of fileDiagnostics() on the same snapshot; the best first.
std::vector<QuickFix> quickFixes(Resolver& resolver, const Diagnostic& diagnostic);

/// The edit after which `file` can use the symbol by its bare name; none if the language cannot tell.
std::optional<TextEdit> importEdit(Resolver& resolver, FileId file, Symbol symbol);

} // namespace ontoscope
