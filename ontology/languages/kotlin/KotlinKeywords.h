#pragma once

#include "ontology/languages/Language.h"

namespace ontoscope::kotlin {

std::span<const Keyword> keywords();

} // namespace ontoscope::kotlin
