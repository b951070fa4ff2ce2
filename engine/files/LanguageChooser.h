#pragma once

#include "ontology/languages/Language.h"

#include <map>

namespace ontoscope {

/// Settles the language of a file whose extension several languages list, such as `.h`. Immutable.
class LanguageChooser {
public:
    explicit LanguageChooser(std::span<const std::string> projectPaths = {});

    /// The one that recognises the text, else the one with most files in the nearest folder that has any of them.
    /// Null if no language lists the extension.
    const Language* choose(std::string_view path, std::string_view text) const;
    /// The same, for a text of which it is known what recognise() says.
    const Language* chooseKnowing(std::string_view path, const Language* recognised) const;
    /// Of several languages that list the extension, the one that the text alone points to; else null.
    static const Language* recognise(std::string_view path, std::string_view text);

private:
    /// By folder, counting the folders below it.
    std::map<std::string, std::map<const Language*, std::size_t>, std::less<>> m_fileCounts;
};

} // namespace ontoscope
