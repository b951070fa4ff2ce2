#pragma once

#include "ontology/model/Decl.h"

#include <string>
#include <vector>

namespace ontoscope::java {

/// What else the two languages call a declaration: a getter by its property, a property by its accessors, and a
/// constructor by a keyword.
std::vector<std::string> otherNames(const Decl& decl, std::string_view name);

} // namespace ontoscope::java
