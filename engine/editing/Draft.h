#pragma once

#include "engine/workspace/Snapshot.h"

namespace ontoscope {

/// A file as it might read once the user has finished typing at a caret: with more of a name there, and with what the
/// line then lacks to parse. Offsets up to the caret are those of the real file.
struct Draft {
    SourceFilePtr file;
    ExprId use {}; ///< The name at the caret, if it refers to something.
    DeclId declaration {}; ///< What it declares, if anything.
};

Draft draftAt(const SourceFile& file, std::uint32_t caret);

} // namespace ontoscope
