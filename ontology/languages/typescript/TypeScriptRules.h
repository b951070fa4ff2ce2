#pragma once

#include "ontology/rules/Rules.h"

namespace ontoscope::typescript {

const Rules& typescriptRules();
/// The same, except that any object may have any member.
const Rules& javascriptRules();

} // namespace ontoscope::typescript
