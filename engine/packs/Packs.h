#pragma once

#include "engine/packs/InstalledPack.h"

// The language packs of this program. A pack is native code, so none is ever looked for in a project.
namespace ontoscope {

std::string userPackFolder();

/// Makes the packs of the user and of the installation known as languages; the user's win. It loads none.
/// Call it again after a change.
void findPacks();

/// A row in a list of languages.
struct LanguageStatus {
    enum class Source : std::uint8_t { BuiltIn, Bundled, User };

    std::string id;
    const Language* language = nullptr; ///< Null for a pack whose manifest cannot be read.
    Source source {};
    bool hasTags = true;
    bool hasLocals = true;
    std::string problem;
};

/// Loads every pack, to say which fail.
std::vector<LanguageStatus> languageStatuses();
/// Why a pack fails to load; empty for any other language.
std::string problemOf(const Language& language);

} // namespace ontoscope
