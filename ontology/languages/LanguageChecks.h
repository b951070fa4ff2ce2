#pragma once

#include "ontology/rules/Checks.h"

namespace ontoscope {

/// A language that has none of its own gets those that prove nothing.
const Checks& checksOf(const Language& language);

// Each is defined in its folder.
const Checks& rustChecks();
const Checks& pythonChecks();
const Checks& goChecks();
const Checks& typescriptChecks();
const Checks& javaChecks();
const Checks& csharpChecks();
const Checks& swiftChecks();
const Checks& kotlinChecks();
const Checks& cppChecks();

} // namespace ontoscope
