#pragma once

#include "ontology/languages/Language.h"

namespace ontoscope::csharp {

std::span<const Keyword> keywords();

} // namespace ontoscope::csharp
