#include "engine/editing/Draft.h"

#include "engine/editing/Tokens.h"
#include "engine/editing/Trial.h"

#include <algorithm>

namespace ontoscope {
namespace {

constexpr std::string_view placeholder = "zq";

Draft withInsertion(const SourceFile& file, std::uint32_t caret, std::uint32_t endingAt, const std::string& ending)
{
    std::string text(file.text.text());
    text.insert(endingAt, ending).insert(caret, placeholder);
    Draft draft { withText(file, text) };
    draft.use = draft.file->facts.useAt(caret + 1);
    draft.declaration = draft.file->facts.declarationAt(caret + 1);
    return draft;
}

/// Problems elsewhere in the file are the same for every ending.
bool parsesAround(const Draft& draft, std::uint32_t caret)
{
    const SourceText& text = draft.file->text;
    const std::uint32_t line = text.lineAt(caret);
    return std::ranges::none_of(draft.file->facts.problems(), [&](const SyntaxProblem& problem) {
        return text.lineAt(problem.range.start) <= line + 1 && line <= text.lineAt(problem.range.end);
    });
}

std::size_t syntaxDamage(const FileFacts& facts)
{
    std::size_t damage = 0;
    for (const SyntaxProblem& problem : facts.problems())
        damage += 1 + problem.range.size();
    return damage;
}

} // namespace

Draft draftAt(const SourceFile& file, std::uint32_t caret)
{
    const Range line = file.text.lineRange(file.text.lineAt(caret));
    const std::string closers = Tokens(file).missingClosers(line, caret);
    const std::uint32_t wordEnd = wordAt(file.text.text(), caret).end;

    // `if (a.|)` lacks something after its bracket, and `a.|  // note` something before its comment.
    const std::uint32_t afterBrackets
        = std::min<std::size_t>(file.text.text().find_first_not_of(")]\"'", wordEnd), line.end);
    const auto rank = [](const Draft& draft) {
        return std::pair(
            draft.use == ExprId::None && draft.declaration == DeclId::None, syntaxDamage(draft.file->facts));
    };

    Draft best = withInsertion(file, caret, wordEnd, "");
    const std::string_view typed = file.text.text({ line.start, caret });
    std::vector<std::string> endings;
    for (const char quote : { '"', '\'' }) {
        if (std::ranges::count(typed, quote) % 2 == 1)
            endings.push_back(quote + closers);
    }
    for (const char* ending : { "", ";", " {}", ": ...", " = zq;", " zq;", "() {}", "(): ..." })
        endings.push_back(closers + ending);
    std::erase(endings, "");

    for (auto ending = endings.begin(); ending != endings.end() && !parsesAround(best, caret); ++ending) {
        Draft draft = withInsertion(file, caret, afterBrackets, *ending);
        if (parsesAround(draft, caret) || rank(draft) < rank(best))
            best = std::move(draft);
    }
    return best;
}

} // namespace ontoscope
