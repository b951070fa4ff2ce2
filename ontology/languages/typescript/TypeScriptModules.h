#pragma once

#include "ontology/rules/Libraries.h"
#include "ontology/rules/ModuleMap.h"

#include <memory>

namespace ontoscope::typescript {

/// Finds modules as Node and the TypeScript compiler do, with a package's built files mapped back to its source.
std::unique_ptr<ModuleMap> makeModuleMap(const ProjectFiles& project);
std::unique_ptr<LibraryMap> makeLibraryMap(const LibraryFiles& files);
std::string preambleOf(const FileFacts& facts, std::string_view text);

} // namespace ontoscope::typescript
