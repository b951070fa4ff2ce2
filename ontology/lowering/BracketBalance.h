#pragma once

#include <cstdint>
#include <vector>

namespace ontoscope {

class SyntaxTree;

/// The offsets of the brackets that have no partner. Of a preprocessor's alternatives, only the first counts.
/// Empty where the parser's recovery may have taken a string, a comment or markup for code.
std::vector<std::uint32_t> unpairedBrackets(const SyntaxTree& tree);

} // namespace ontoscope
