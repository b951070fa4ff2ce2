#pragma once

#include "ontology/rules/ModuleMap.h"

namespace ontoscope::typescript {

/// An import of a top-level declaration of `home`, in the style of those that `from` has. With a `packageName`, the
/// declaration is imported from that package instead of by a relative path.
std::optional<Insertion> writeImport(
    const SourceFile& from, const SourceFile& home, DeclId target, std::string_view packageName);

/// Without `.ts`, `.d.ts`, `.js` and the like.
std::string_view withoutSourceExtension(std::string_view path);

} // namespace ontoscope::typescript
