#pragma once

#include "ontology/languages/Language.h"
#include "ontology/languages/cpp/prepare/Tokens.h"

namespace ontoscope::cpp {

std::span<const Keyword> keywordsOf(Dialect dialect);

} // namespace ontoscope::cpp
