#pragma once

#include "ontology/model/FileFacts.h"
#include "ontology/model/SourceText.h"

namespace ontoscope {

struct Language;

enum class Origin : std::uint8_t {
    Project,
    Unlisted, ///< Read only because an import leads to it, or an editor shows it. Not listed or counted.
    Stub, ///< Our sketch of a standard library. What it declares is external, and it is never complete.
    Library, ///< Installed on this machine. What it declares is external.
};

/// What is known of a file without loading its text and facts from the cache.
struct FileHead {
    /// Absolute and clean, with `/`. A stub's is `stub:/FOLDER/PATH`.
    std::string path;
    const Language* language = nullptr;
    Origin origin = Origin::Project;
    bool hasProblems = false; ///< Its facts list a SyntaxProblem.
    std::string preamble; ///< See Language::preambleOf.
};

/// Immutable, and shared by the snapshots that hold it.
struct SourceFile : FileHead {
    SourceText text;
    FileFacts facts;
};

} // namespace ontoscope
