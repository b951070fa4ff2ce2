#pragma once

#include "ontology/model/Decl.h"
#include "ontology/model/Name.h"

namespace ontoscope::java {

/// What a well-known annotation, by its simple name, says of a declaration.
DeclFlags flagsOfAnnotation(Name annotation);

} // namespace ontoscope::java
