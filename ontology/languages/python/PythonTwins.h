#pragma once

#include "ontology/rules/Semantics.h"

// `x.pyi` beside `x.py` describes the same module. Names lead to the source, and the stub fills in what it leaves out.
namespace ontoscope::python {

/// The other one of such a pair, or None.
FileId twinFile(const ProjectFiles& project, FileId file);

/// What a source module or class lacks, and its stub declares.
Lookup memberOfStub(Semantics& semantics, ExprRef use, TypeRef receiver, Name name);

/// The type that the stub writes for a variable, parameter or result that the source leaves bare; else null.
TypeRef typeFromStub(Semantics& semantics, Symbol symbol);

} // namespace ontoscope::python
