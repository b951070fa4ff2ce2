#pragma once

#include "ontology/model/Name.h"

// What the headers of C, C++ and POSIX hold, so that including one does not put every name in doubt.
namespace ontoscope::cpp {

/// By the path in an `#include`.
bool isStandardHeader(std::string_view path);

/// Whether any of them declares the name outside `std`, or reserves names of its form.
bool isStandardName(Name name);

} // namespace ontoscope::cpp
