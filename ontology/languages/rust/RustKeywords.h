#pragma once

#include "ontology/languages/Language.h"

namespace ontoscope::rust {

std::span<const Keyword> keywords();

} // namespace ontoscope::rust
