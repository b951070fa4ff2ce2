#include "ontology/lowering/SyntaxProblems.h"

#include "ontology/lowering/BracketBalance.h"
#include "ontology/lowering/FactsBuilder.h"

#include <algorithm>
#include <cctype>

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

void internWords(std::string_view text, FactsBuilder& builder)
{
    const auto isLetter
        = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte >= 0x80; };
    for (std::string_view::iterator start = std::ranges::find_if(text, isLetter); start != text.end();) {
        const std::string_view::iterator end = std::find_if_not(start, text.end(), isLetter);
        builder.intern(std::string_view(start, end));
        start = std::find_if(end, text.end(), isLetter);
    }
}

} // namespace

std::string_view linesAround(std::string_view text, const SyntaxProblem& problem)
{
    constexpr int margin = 2;
    // Minified code has thousands of problems on one line.
    constexpr std::size_t farthest = 1000;
    std::size_t start = std::min<std::size_t>(problem.range.start, text.size());
    std::size_t end = std::min<std::size_t>(problem.range.end, text.size());
    const std::size_t first = start - std::min(start, farthest);
    const std::size_t last = std::min(text.size(), end + farthest);
    for (int lines = 0; start > first && (text[start - 1] != '\n' || lines++ < margin);)
        --start;
    for (int lines = 0; end < last && (text[end] != '\n' || lines++ < margin);)
        ++end;
    return text.substr(start, end - start);
}

void addSyntaxProblems(const SyntaxTree& tree, std::string_view text, FactsBuilder& builder, bool bracketsPair)
{
    if (tree.isAbandoned())
        builder.addProblem(SyntaxProblem::Kind::TooSlow, { 0, static_cast<std::uint32_t>(text.size()) });
    if (addProblemsIn(tree.root(), builder) && tree.cutRanges().empty() && bracketsPair) {
        for (const std::uint32_t offset : unpairedBrackets(tree))
            builder.addProblem(SyntaxProblem::Kind::Unbalanced, { offset, offset + 1 }, tree.text().substr(offset, 1));
    }
    for (const Range range : tree.cutRanges())
        builder.addProblem(SyntaxProblem::Kind::TooDeep, range);
    for (const SyntaxProblem& problem : builder.facts().problems())
        internWords(linesAround(text, problem), builder);
}

} // namespace ontoscope
