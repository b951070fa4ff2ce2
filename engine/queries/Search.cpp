#include "engine/queries/Search.h"

#include "engine/queries/Symbols.h"

#include <algorithm>
#include <limits>

namespace ontoscope {
namespace {

/// Longer names, such as the sentences that name tests, are matched by their start.
constexpr std::size_t longestText = 256;
constexpr int impossible = std::numeric_limits<int>::min() / 2;

constexpr int wholeBonus = 1000;
constexpr int prefixBonus = 300;
constexpr int wordStartBonus = 24;
constexpr int adjacentBonus = 20;
constexpr int sameCaseBonus = 2;

bool isUpper(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

bool isLower(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

char folded(char letter)
{
    return isUpper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool isTrailingByte(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

bool startsWord(std::string_view text, std::size_t at)
{
    if (at == 0 || std::string_view("_-. $/:").contains(text[at - 1]))
        return true;
    return isUpper(text[at]) && (!isUpper(text[at - 1]) || (at + 1 < text.size() && isLower(text[at + 1])));
}

bool occursInOrder(std::string_view pattern, std::string_view text)
{
    std::size_t matched = 0;
    for (std::size_t at = 0; at < text.size() && matched < pattern.size(); ++at)
        matched += folded(text[at]) == folded(pattern[matched]) ? 1U : 0U;
    return matched == pattern.size();
}

/// The best placing of the letters, by dynamic programming over (letter, place).
std::optional<FuzzyMatch> align(std::string_view pattern, std::string_view text)
{
    struct Cell {
        int score = impossible;
        std::uint32_t previous = 0;
    };
    const auto width = static_cast<std::uint32_t>(text.size());
    std::vector<Cell> cells(pattern.size() * width);
    for (std::size_t letter = 0; letter < pattern.size(); ++letter) {
        Cell earlier { letter == 0 ? 0 : impossible };
        for (std::uint32_t at = 0; at < width; ++at) {
            const int before = letter > 0 && at > 0 ? cells[((letter - 1) * width) + at - 1].score : impossible;
            if (before > earlier.score)
                earlier = { before, at - 1 };
            if (folded(text[at]) != folded(pattern[letter]))
                continue;
            // The bytes of one character stay together.
            const bool isAdjacent = isTrailingByte(pattern[letter]) || before + adjacentBonus >= earlier.score;
            Cell cell = isAdjacent ? Cell { before + adjacentBonus, at - 1 } : earlier;
            cell.score
                += (startsWord(text, at) ? wordStartBonus : 0) + (text[at] == pattern[letter] ? sameCaseBonus : 0);
            cells[(letter * width) + at] = cell.score >= 0 ? cell : Cell();
        }
    }
    const auto lastRow = std::span(cells).last(width);
    const auto best = std::ranges::max_element(lastRow, {}, &Cell::score);
    if (best->score < 0)
        return std::nullopt;
    FuzzyMatch match { best->score, std::vector<std::uint32_t>(pattern.size()) };
    auto at = static_cast<std::uint32_t>(best - lastRow.begin());
    for (std::size_t letter = pattern.size(); letter-- > 0; at = cells[(letter * width) + at].previous)
        match.letters[letter] = at;
    return match;
}

/// Among equal matches, what a reader more likely looks for.
int prominence(const Snapshot& snapshot, Symbol symbol)
{
    const Decl& decl = snapshot.decl(symbol);
    const bool isMinor
        = decl.has(DeclFlag::Forward) || decl.kind == DeclKind::Extension || decl.kind == DeclKind::Namespace;
    return (isType(decl.kind) ? 4 : 0) + (isFunction(decl.kind) ? 2 : 0) - (isMinor ? 8 : 0);
}

std::pair<std::string_view, std::string_view> splitQuery(std::string_view query)
{
    const std::size_t separator = query.find_last_of(".:");
    if (separator == std::string_view::npos || query.contains(' '))
        return { {}, query };
    const std::string_view container = query.substr(0, separator);
    return { container.substr(0, container.find_last_not_of(':') + 1), query.substr(separator + 1) };
}

} // namespace

std::optional<FuzzyMatch> fuzzyMatch(std::string_view pattern, std::string_view text)
{
    if (pattern.empty())
        return FuzzyMatch();
    const std::string_view start = text.substr(0, longestText);
    std::optional<FuzzyMatch> match = occursInOrder(pattern, start) ? align(pattern, start) : std::nullopt;
    if (!match)
        return match;
    if (std::ranges::equal(pattern, text.substr(0, pattern.size()), {}, folded, folded)) {
        match->score += pattern.size() == text.size() ? wholeBonus : prefixBonus;
        for (std::uint32_t at = 0; std::uint32_t& letter : match->letters)
            letter = at++;
    }
    match->score -= static_cast<int>(start.size() - pattern.size());
    return match;
}

SearchResults searchEntities(Resolver& resolver, std::string_view query, const SearchOptions& options)
{
    const Snapshot& snapshot = resolver.snapshot();
    const auto [writtenContainer, pattern] = splitQuery(query);
    std::string container(writtenContainer);
    std::erase_if(container, [](char letter) { return letter == ':' || letter == '.'; });

    SearchResults results;
    for (const FileId file : snapshot.projectFiles()) {
        if (options.stop.stop_requested())
            break;
        const FileFacts& facts = snapshot.file(file).facts;
        for (const DeclId id : facts.decls()) {
            const Symbol symbol { file, id };
            auto match = facts[id].isEntity() ? fuzzyMatch(pattern, facts.nameOf(id).text) : std::nullopt;
            if (!match || (options.accepts && !options.accepts(symbol)))
                continue;
            if (!container.empty()) {
                const Symbol parent = parentEntity(resolver, symbol);
                auto outer = fuzzyMatch(container, displayName(snapshot, parent));
                if (!outer && !(outer = fuzzyMatch(container, dottedName(resolver, parent))))
                    continue;
                match->score += outer->score;
            }
            match->score += prominence(snapshot, symbol) - (isTestCode(snapshot, symbol) ? 6 : 0);
            results.hits.push_back({ symbol, std::move(*match) });
        }
    }

    results.total = results.hits.size();
    const auto kept = results.hits.begin() + static_cast<std::ptrdiff_t>(std::min(options.limit, results.total));
    std::ranges::partial_sort(results.hits, kept, {}, [&](const SearchHit& hit) {
        return std::tuple(-hit.match.score, snapshot.rank(hit.symbol.file), hit.symbol.id);
    });
    results.hits.erase(kept, results.hits.end());
    return results;
}

} // namespace ontoscope
