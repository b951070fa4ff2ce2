#pragma once

#include "ontology/languages/Language.h"
#include "ontology/rules/Rules.h"

namespace ontoscope::go {

/// Among the names of a file that writes generated code.
inline constexpr Name generatorMark = "code generator";

void lower(Node root, FactsBuilder& builder);
const Rules& rules();
std::unique_ptr<LibraryMap> makeLibraryMap(const LibraryFiles& files);
std::span<const Keyword> keywords();

bool isExported(std::string_view name);
/// The name that an import path suggests for its package.
std::string_view likelyPackageName(std::string_view path);

} // namespace ontoscope::go
