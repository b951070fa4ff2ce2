#pragma once

namespace ontoscope {

class FactsBuilder;
class SyntaxTree;

/// Records what the parser could not read, assumed or left out.
void addSyntaxProblems(const SyntaxTree& tree, FactsBuilder& builder);

} // namespace ontoscope
