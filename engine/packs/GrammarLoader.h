#pragma once

#include <expected>
#include <string>

struct TSLanguage;

namespace ontoscope {

/// Turns a pack's grammar file into a grammar. Any thread may call it.
class GrammarLoader {
public:
    virtual ~GrammarLoader() = default;

    /// How the names of the files that it reads end.
    virtual std::string_view suffix() const = 0;
    /// The grammar lasts as long as the program. The error is a clause for the user.
    virtual std::expected<const TSLanguage*, std::string> load(const std::string& file, const std::string& name) const
        = 0;
};

/// For shared libraries that export `tree_sitter_NAME`.
const GrammarLoader& nativeGrammarLoader();

} // namespace ontoscope
