#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/rules/Checks.h"

namespace ontoscope {

const Checks& sqlChecks()
{
    static const Checks checks;
    return checks;
}

} // namespace ontoscope
