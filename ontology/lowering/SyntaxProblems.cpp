#include "ontology/lowering/SyntaxProblems.h"

#include "ontology/lowering/BracketBalance.h"
#include "ontology/lowering/FactsBuilder.h"

namespace ontoscope {
namespace {

/// Returns whether it found any.
bool addProblemsIn(Node node, FactsBuilder& builder)
{
    if (node.isMissing()) {
        builder.addProblem(SyntaxProblem::Kind::Missing, node.range(), node.kindName());
        return true;
    }
    if (node.is("ERROR"_kind)) {
        builder.addProblem(SyntaxProblem::Kind::Unparsed, node.range());
        return true;
    }
    bool found = false;
    for (Node child = node.hasError() ? node.firstNode() : Node(); child; child = child.nextNode())
        found = addProblemsIn(child, builder) || found;
    return found;
}

} // namespace

void addSyntaxProblems(const SyntaxTree& tree, FactsBuilder& builder)
{
    if (addProblemsIn(tree.root(), builder) && tree.cutRanges().empty()) {
        for (const std::uint32_t offset : unpairedBrackets(tree))
            builder.addProblem(SyntaxProblem::Kind::Unbalanced, { offset, offset + 1 }, tree.text().substr(offset, 1));
    }
    for (const Range range : tree.cutRanges())
        builder.addProblem(SyntaxProblem::Kind::TooDeep, range);
}

} // namespace ontoscope
