#include "ontology/lowering/SyntaxProblems.h"

#include "ontology/lowering/FactsBuilder.h"

namespace ontoscope {
namespace {

void addProblemsIn(Node node, FactsBuilder& builder)
{
    if (node.isMissing()) {
        builder.addProblem(SyntaxProblem::Kind::Missing, node.range(), node.kindName());
    } else if (node.is("ERROR"_kind)) {
        builder.addProblem(SyntaxProblem::Kind::Unparsed, node.range());
    } else if (node.hasError()) {
        for (const Node child : node.nodes())
            addProblemsIn(child, builder);
    }
}

} // namespace

void addSyntaxProblems(const SyntaxTree& tree, FactsBuilder& builder)
{
    addProblemsIn(tree.root(), builder);
    for (const Range range : tree.cutRanges())
        builder.addProblem(SyntaxProblem::Kind::TooDeep, range);
}

} // namespace ontoscope
