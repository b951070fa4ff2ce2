#pragma once

#include "ontology/model/SourceFile.h"

#include <optional>

namespace ontoscope {

/// The text to delete to be rid of one imported name: its whole statement if it is alone there. None if the rest would
/// no longer parse, or would lose another name.
std::optional<Range> importRemoval(const SourceFile& file, DeclId import);

} // namespace ontoscope
