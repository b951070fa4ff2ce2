#include "ontology/packs/Query.h"

#include <tree_sitter/api.h>

#include <algorithm>
#include <format>

namespace ontoscope {
namespace {

/// Matches that are under way at once. Patterns over runs of siblings can otherwise need one for each pair.
constexpr std::uint32_t mostOpenMatches = 256;
/// std::regex recurses for each character.
constexpr std::size_t longestMatchedText = 1000;

std::string_view faultOf(TSQueryError error)
{
    switch (error) {
    case TSQueryErrorNodeType:
        return "the grammar has no such node";
    case TSQueryErrorField:
        return "the grammar has no such field";
    case TSQueryErrorCapture:
        return "the pattern has no such capture";
    case TSQueryErrorStructure:
        return "the grammar never makes this shape";
    default:
        return "not a valid query";
    }
}

std::string describeFault(std::string_view source, std::uint32_t offset, std::string_view fault)
{
    const std::string_view rest = source.substr(std::min<std::size_t>(offset, source.size()));
    return std::format("line {}: {}: {}", std::ranges::count(source.substr(0, offset), '\n') + 1, fault,
        rest.substr(0, std::min<std::size_t>(rest.find('\n'), 40)));
}

std::string_view captureName(const TSQuery* query, std::uint32_t id)
{
    std::uint32_t size = 0;
    const char* name = ts_query_capture_name_for_id(query, id, &size);
    return { name, size };
}

/// Each is its name and its arguments, of which captures start with `@`, and texts with a quote.
std::vector<std::vector<std::string>> predicatesOf(const TSQuery* query, std::uint32_t pattern)
{
    std::uint32_t count = 0;
    const TSQueryPredicateStep* steps = ts_query_predicates_for_pattern(query, pattern, &count);
    std::vector<std::vector<std::string>> predicates(1);
    for (const TSQueryPredicateStep& step : std::span(steps, count)) {
        if (step.type == TSQueryPredicateStepTypeDone) {
            predicates.emplace_back();
        } else if (step.type == TSQueryPredicateStepTypeCapture) {
            predicates.back().push_back('@' + std::string(captureName(query, step.value_id)));
        } else {
            std::uint32_t size = 0;
            const char* text = ts_query_string_value_for_id(query, step.value_id, &size);
            predicates.back().push_back('"' + std::string(text, size));
        }
    }
    predicates.pop_back();
    return predicates;
}

std::string_view textOf(const NodeKey& node, std::string_view text)
{
    return text.substr(node.range.start, node.range.size());
}

} // namespace

const NodeKey* Match::find(std::string_view name) const
{
    const auto found = std::ranges::find(captures, name, &Capture::name);
    return found != captures.end() ? &found->node : nullptr;
}

bool Query::Predicate::holds(const Match& match, std::string_view text) const
{
    const NodeKey* other = otherCapture.empty() ? nullptr : match.find(otherCapture);
    return std::ranges::all_of(match.captures, [&](const Capture& found) {
        const std::string_view own = textOf(found.node, text);
        if (found.name != capture)
            return true;
        if (expression) {
            const std::string_view start = own.substr(0, longestMatchedText);
            return std::regex_search(start.begin(), start.end(), *expression) != isNegated;
        }
        return (other != nullptr ? own == textOf(*other, text) : std::ranges::contains(texts, own)) != isNegated;
    });
}

void Query::addPredicate(Pattern& pattern, std::span<const std::string> words)
{
    if (words.size() < 3)
        return;
    std::string_view name = std::string_view(words[0]).substr(1);
    pattern.hidesOuterLocals |= name == "set!" && words[1] == "\"local.scope-inherits" && words[2] == "\"false";
    Predicate predicate { .capture = words[1].substr(1), .isNegated = name.starts_with("not-") };
    name.remove_prefix(predicate.isNegated ? 4 : 0);
    if (name == "match?") {
        predicate.expression.emplace(words[2].substr(1));
    } else if (name == "eq?" && words[2].starts_with('@')) {
        predicate.otherCapture = words[2].substr(1);
    } else if (name == "eq?" || name == "any-of?") {
        for (const std::string& word : words.subspan(2))
            predicate.texts.push_back(word.substr(1));
    } else {
        // Editors have predicates and directives of their own.
        return;
    }
    pattern.predicates.push_back(std::move(predicate));
}

std::expected<Query, std::string> Query::compile(const TSLanguage* grammar, std::string_view source)
{
    Query query;
    if (source.empty())
        return query;
    std::uint32_t offset = 0;
    TSQueryError error = TSQueryErrorNone;
    TSQuery* compiled
        = ts_query_new(grammar, source.data(), static_cast<std::uint32_t>(source.size()), &offset, &error);
    if (compiled == nullptr)
        return std::unexpected(describeFault(source, offset, faultOf(error)));
    query.m_query.reset(compiled, ts_query_delete);
    for (std::uint32_t index = 0; index < ts_query_pattern_count(compiled); ++index) {
        Pattern& pattern = query.m_patterns.emplace_back();
        try {
            for (const std::vector<std::string>& words : predicatesOf(compiled, index))
                addPredicate(pattern, words);
        } catch (const std::regex_error&) {
            return std::unexpected(describeFault(
                source, ts_query_start_byte_for_pattern(compiled, index), "not a valid regular expression in"));
        }
    }
    return query;
}

std::vector<Match> Query::run(const TSTree* tree, std::string_view text) const
{
    if (!m_query)
        return {};
    const std::unique_ptr<TSQueryCursor, void (*)(TSQueryCursor*)> cursor(
        ts_query_cursor_new(), ts_query_cursor_delete);
    ts_query_cursor_set_max_start_depth(cursor.get(), SyntaxTree::maximumDepth);
    ts_query_cursor_set_match_limit(cursor.get(), mostOpenMatches);
    ts_query_cursor_exec(cursor.get(), m_query.get(), ts_tree_root_node(tree));
    std::vector<Match> matches;
    for (TSQueryMatch found; ts_query_cursor_next_match(cursor.get(), &found);) {
        const Pattern& pattern = m_patterns[found.pattern_index];
        Match match { .pattern = found.pattern_index, .hidesOuterLocals = pattern.hidesOuterLocals };
        for (const auto& [node, id] : std::span(found.captures, found.capture_count)) {
            const NodeKind kind { syntaxHash(ts_node_type(node), ts_node_is_named(node)) };
            match.captures.push_back(
                { captureName(m_query.get(), id), { { ts_node_start_byte(node), ts_node_end_byte(node) }, kind } });
        }
        if (std::ranges::all_of(
                pattern.predicates, [&](const Predicate& predicate) { return predicate.holds(match, text); }))
            matches.push_back(std::move(match));
    }
    std::ranges::stable_sort(matches, {}, &Match::pattern);
    return matches;
}

} // namespace ontoscope
