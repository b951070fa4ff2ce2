#pragma once

#include "ontology/model/FileFacts.h"

namespace ontoscope {

class FactsBuilder;
class SyntaxTree;

/// The name that a file interns if one of its text macros has a bracket without a partner.
inline constexpr Name loneBracketMark = "lone bracket";

/// Records what the parser could not read, assumed or left out. The words around each place join the file's names, so
/// that the files that may hide a declaration are found without loading the others.
void addSyntaxProblems(const SyntaxTree& tree, std::string_view text, FactsBuilder& builder, bool bracketsPair = true);
/// The lines of a problem, and those next to them that the parser may have misread too.
std::string_view linesAround(std::string_view text, const SyntaxProblem& problem);

} // namespace ontoscope
