#pragma once

#include "engine/diagnostics/QuickFixes.h"

namespace ontoscope {

class SearchIndex;

struct CompletionItem {
    enum class Source : std::uint8_t { Declaration, Keyword, Module, Folder };

    std::string label;
    Source source {};
    DeclKind kind {}; ///< Of a declaration.
    bool isDeprecated = false;
    std::string detail;
    std::string documentation; ///< Markdown.
    std::string snippet; ///< In the LSP's syntax; if empty, the label is inserted.
    std::optional<TextEdit> import; ///< To apply as well, for a name that is not in scope yet.
};

struct Completions {
    Range replaced; ///< What has been typed of the name, up to the caret.
    std::vector<CompletionItem> items; ///< Best first.
    bool isPartial = false; ///< Typing on may bring items that are not here.
};

/// What may be written at a caret, in code that need not parse. There is nothing in comments and strings, where a
/// new name is being declared, or after a receiver whose type is not known. An index that is kept
/// between calls makes the search for names to import quick.
Completions completionsAt(const Snapshot& snapshot, FileId file, std::uint32_t caret, SearchIndex* index = nullptr);

} // namespace ontoscope
