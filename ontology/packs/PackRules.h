#pragma once

#include "ontology/languages/Language.h"

namespace ontoscope {

/// Gives a language the rules that all packs share. A local is exact. Any other name has as candidates the entities of
/// that name in the same language, and is never an error.
void usePackRules(Language& language);

} // namespace ontoscope
