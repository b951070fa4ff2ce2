#pragma once

#include "ontology/languages/Language.h"

namespace ontoscope::java {

std::span<const Keyword> keywords();

} // namespace ontoscope::java
