#pragma once

#include "ontology/languages/Language.h"

namespace ontoscope::typescript {

std::span<const Keyword> javascriptKeywords();
/// JavaScript's, and those of the type system.
std::span<const Keyword> typescriptKeywords();

} // namespace ontoscope::typescript
