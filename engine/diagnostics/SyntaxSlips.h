#pragma once

#include "ontology/model/SourceFile.h"

#include <optional>

namespace ontoscope {

/// A syntax error that the tokens prove, whatever the grammar may lack.
struct SyntaxSlip {
    Range range;
    std::string message;
};

/// The one that explains the first problem of a file whose brackets pair. Later problems may be its echoes.
std::optional<SyntaxSlip> firstSyntaxSlip(const SourceFile& file);

} // namespace ontoscope
