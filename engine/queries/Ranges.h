#pragma once

#include "ontology/model/SourceFile.h"

// Both parse the file again, since no syntax tree is kept.
namespace ontoscope {

struct FoldingRange {
    enum class Kind : std::uint8_t { Code, Comment, Imports, Region };

    // From zero, inclusive. The line of a closing bracket is left out, so that it stays in view.
    std::uint32_t firstLine = 0;
    std::uint32_t lastLine = 0;
    Kind kind = Kind::Code;

    auto operator<=>(const FoldingRange&) const = default;
};

/// In order, at most one for each first line.
std::vector<FoldingRange> foldingRanges(const SourceFile& file);

/// For each offset, the ranges around it: the innermost first, each strictly inside the next. Never an empty list.
std::vector<std::vector<Range>> selectionRanges(const SourceFile& file, std::span<const std::uint32_t> offsets);

} // namespace ontoscope
