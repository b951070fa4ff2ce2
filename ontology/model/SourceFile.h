#pragma once

#include "ontology/model/FileFacts.h"
#include "ontology/model/SourceText.h"

namespace ontoscope {

struct Language;

enum class Origin : std::uint8_t {
    Project,
    Generated, ///< Ignored by git, and read only because an import leads to it. Not listed or counted.
    Stub, ///< Our sketch of a standard library. What it declares is external, and it is never complete.
};

/// Immutable, and shared by the snapshots that hold it.
struct SourceFile {
    /// Absolute and clean, with `/`. A stub's is `stub:/FOLDER/PATH`.
    std::string path;
    const Language* language = nullptr;
    Origin origin = Origin::Project;
    SourceText text;
    FileFacts facts;
};

} // namespace ontoscope
