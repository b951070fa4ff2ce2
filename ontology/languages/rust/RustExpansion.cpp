#include "ontology/languages/rust/RustExpansion.h"

#include <algorithm>
#include <ranges>

namespace ontoscope::rust {
namespace {

/// Repetitions multiply, so one expansion is cut off at this size.
constexpr std::size_t maximumSize = 256UL * 1024;

/// What a matcher bound: runs of tokens, and for each repetition what its rounds bound.
struct Captures {
    struct Run {
        std::string_view name;
        Node first;
        Node end;
    };

    const Run* find(std::string_view name) const
    {
        const auto found = std::ranges::find(runs, name, &Run::name);
        return found != runs.end() ? &*found : nullptr;
    }

    std::vector<Run> runs;
    std::vector<std::pair<Node, std::vector<Captures>>> repetitions;
};

Node skipComments(Node node)
{
    while (node.isComment())
        node = node.nextNode();
    return node;
}

bool isClosing(Node node)
{
    return !node || node.is(")"_token, "]"_token, "}"_token);
}

Node after(Node node)
{
    return isClosing(node) ? node : skipComments(node.nextNode());
}

Node contentOf(Node group)
{
    const bool isRepetition = group.is("token_repetition"_kind, "token_repetition_pattern"_kind);
    return after(isRepetition ? group.child("("_token) : group.firstNode());
}

std::string_view separatorOf(Node repetition)
{
    std::string_view text = repetition.text().substr(repetition.child(")"_token).end() - repetition.start());
    text.remove_suffix(std::min<std::size_t>(1, text.size()));
    const std::size_t first = text.find_first_not_of(" \n\t");
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \n\t") + 1 - first);
}

bool mentions(Node tree, const auto& accepts)
{
    if (tree.is("metavariable"_kind))
        return accepts(tree.text());
    for (const Node node : tree.children()) {
        if (mentions(node, accepts))
            return true;
    }
    return false;
}

/// The token after an expression, type or pattern: the first that the language allows to follow one.
Node endOfPhrase(Node at, bool isType)
{
    for (int angles = 0; !isClosing(at); at = after(at)) {
        const bool endsType
            = at.is("="_token, ":"_token, ">"_token, "|"_token, "as"_token, "where"_token) || at.has("{"_token);
        if (angles <= 0 && (at.is(","_token, ";"_token, "=>"_token) || (isType && endsType)))
            break;
        if (isType && !at.isNamed() && !at.is("->"_token))
            angles += static_cast<int>(std::ranges::count(at.text(), '<') - std::ranges::count(at.text(), '>'));
    }
    return at;
}

/// Moves past one fragment; false if there is none of that kind.
bool takeFragment(std::string_view kind, Node& at)
{
    const Node first = at;
    if (kind == "vis") {
        if (at.is("pub"_token))
            at = after(at).has("("_token) ? after(after(at)) : after(at);
        return true;
    }
    if (kind == "ident") {
        at = at.is("identifier"_kind, "primitive_type"_kind, "self"_kind, "default"_token, "union"_token) ? after(at)
                                                                                                          : at;
    } else if (kind == "lifetime" || kind == "literal" || kind == "tt" || kind == "block") {
        if (at.is("'"_token) || (kind == "literal" && at.is("-"_token)))
            at = after(at);
        at = after(at);
    } else if (kind == "item") {
        while (!isClosing(at) && !at.is(";"_token) && !at.has("{"_token))
            at = after(at);
        at = after(at);
    } else if (!at.is("#"_token)) {
        at = endOfPhrase(at, kind == "ty" || kind == "path");
    }
    return at != first;
}

bool matches(Node matcher, Node& at, Captures& captures);

bool matchesRepetition(Node repetition, Node& at, Captures& captures)
{
    const std::string_view separator = separatorOf(repetition);
    const char count = repetition.text().back();
    std::vector<Captures> rounds;
    while (!isClosing(at) && (count != '?' || rounds.empty())) {
        Node next = at;
        if (!rounds.empty() && !separator.empty()) {
            if (next.text() != separator)
                break;
            next = after(next);
        }
        Captures round;
        if (!matches(repetition, next, round) || next == at)
            break;
        rounds.push_back(std::move(round));
        at = next;
    }
    const bool isEnough = count != '+' || !rounds.empty();
    captures.repetitions.emplace_back(repetition, std::move(rounds));
    return isEnough;
}

/// Matches what is inside `matcher` against the tokens from `at`, and moves past them.
bool matches(Node matcher, Node& at, Captures& captures)
{
    for (Node wanted = contentOf(matcher); !isClosing(wanted); wanted = after(wanted)) {
        const Node first = at;
        if (wanted.is("token_binding_pattern"_kind)) {
            if (!takeFragment(wanted["type"].text(), at))
                return false;
            captures.runs.push_back({ wanted["name"].text(), first, at });
        } else if (wanted.is("token_repetition_pattern"_kind)) {
            if (!matchesRepetition(wanted, at, captures))
                return false;
        } else if (wanted.is("token_tree_pattern"_kind)) {
            Node inner = contentOf(at);
            if (!at.is("token_tree"_kind) || at.firstNode().kind() != wanted.firstNode().kind()
                || !matches(wanted, inner, captures) || !isClosing(inner))
                return false;
            at = after(at);
        } else if (isClosing(at) || at.text() != wanted.text()) {
            return false;
        } else {
            at = after(at);
        }
    }
    return true;
}

Node matchingRule(Node definition, Node arguments, Captures& captures)
{
    for (const Node rule : definition.children()) {
        Node at = contentOf(arguments);
        if (rule.is("macro_rule"_kind) && !rule.hasError() && matches(rule["left"], at, captures) && isClosing(at))
            return rule;
        captures = {};
    }
    return {};
}

void collectNames(const Captures& captures, std::vector<std::pair<std::string_view, Node>>& names)
{
    for (const Captures::Run& run : captures.runs) {
        if (run.first.is("identifier"_kind) && after(run.first) == run.end)
            names.emplace_back(run.name, run.first);
    }
    for (const auto& [matcher, rounds] : captures.repetitions) {
        for (const Captures& round : rounds)
            collectNames(round, names);
    }
}

class Transcriber {
public:
    Transcriber(const Captures& captures, const Expansion* outer)
        : m_scopes { &captures }
        , m_outer(outer)
    {
    }

    Expansion run(Node body)
    {
        write(contentOf(body), {}, false);
        return m_result.text.size() < maximumSize ? std::move(m_result) : Expansion();
    }

private:
    void append(std::string_view text, Range source, bool isArgument)
    {
        // Tokens that touch in the source may be one: `'a`, `->`.
        const bool touches = !m_result.pieces.empty() && m_result.pieces.back().source.end == source.start;
        if (!touches && !m_result.text.ends_with('\''))
            m_result.text += ' ';
        m_result.pieces.push_back({ static_cast<std::uint32_t>(m_result.text.size()), source, isArgument });
        m_result.text += text;
    }

    void appendToken(Node token, bool isArgument)
    {
        const bool isInherited = isArgument && m_outer != nullptr;
        const auto piece
            = isInherited ? m_outer->pieceAt(token.start()) : Expansion::Piece { 0, token.range(), isArgument };
        append(token.text() == "$crate" ? "crate" : token.text(), piece.source, piece.isArgument);
    }

    const Captures::Run* find(std::string_view name) const
    {
        for (const Captures* scope : std::views::reverse(m_scopes)) {
            if (const Captures::Run* run = scope->find(name))
                return run;
        }
        return nullptr;
    }

    void write(Node first, Node end, bool isArgument)
    {
        for (Node node = first; node != end && !isClosing(node) && m_result.text.size() < maximumSize;
            node = after(node)) {
            const Captures::Run* run = node.is("metavariable"_kind) && !isArgument ? find(node.text()) : nullptr;
            if (run != nullptr) {
                write(run->first, run->end, true);
            } else if (node.is("token_repetition"_kind)) {
                repeat(node);
            } else if (node.is("token_tree"_kind)) {
                group(node, isArgument);
            } else {
                m_awaitsBody = node.is("fn"_token) || (m_awaitsBody && !node.is(";"_token));
                appendToken(node, isArgument);
            }
        }
    }

    void group(Node tree, bool isArgument)
    {
        const bool awaitsBody = std::exchange(m_awaitsBody, false);
        const bool isBody = awaitsBody && tree.has("{"_token);
        appendToken(tree.firstNode(), isArgument);
        if (!isBody)
            write(contentOf(tree), {}, isArgument);
        for (const Node node : tree.nodes()) {
            if (!node.nextNode())
                appendToken(node, isArgument);
        }
        m_awaitsBody = awaitsBody && !isBody;
    }

    /// Goes round with every repetition of the matcher whose names it uses.
    void repeat(Node repetition)
    {
        std::vector<const std::vector<Captures>*> drivers;
        for (const Captures* scope : std::views::reverse(m_scopes)) {
            for (const auto& [matcher, rounds] : scope->repetitions) {
                const bool isUsed = mentions(matcher, [&](std::string_view name) {
                    return mentions(repetition, [&](std::string_view used) { return used == name; });
                });
                if (isUsed && !std::ranges::contains(m_running, &rounds))
                    drivers.push_back(&rounds);
            }
        }
        // The others drive repetitions further in.
        const std::size_t count = drivers.empty() ? 0 : drivers.front()->size();
        std::erase_if(drivers, [count](const auto* rounds) { return rounds->size() != count; });
        m_running.insert(m_running.end(), drivers.begin(), drivers.end());
        for (std::size_t round = 0; round < count; ++round) {
            if (round > 0)
                append(separatorOf(repetition), {}, false);
            for (const auto* rounds : drivers)
                m_scopes.push_back(&(*rounds)[round]);
            write(contentOf(repetition), {}, false);
            m_scopes.resize(m_scopes.size() - drivers.size());
        }
        m_running.resize(m_running.size() - drivers.size());
    }

    std::vector<const Captures*> m_scopes;
    std::vector<const std::vector<Captures>*> m_running;
    const Expansion* m_outer;
    Expansion m_result;
    bool m_awaitsBody = false;
};

} // namespace

Expansion::Piece Expansion::pieceAt(std::uint32_t offset) const
{
    const auto next = std::ranges::upper_bound(pieces, offset, {}, &Piece::start);
    return next == pieces.begin() ? Piece() : *(next - 1);
}

std::vector<std::pair<std::string_view, Node>> namedArguments(Node definition, Node arguments)
{
    Captures captures;
    matchingRule(definition, arguments, captures);
    std::vector<std::pair<std::string_view, Node>> names;
    collectNames(captures, names);
    return names;
}

Expansion expand(Node definition, Node arguments, const Expansion* outer)
{
    Captures captures;
    const Node rule = matchingRule(definition, arguments, captures);
    return rule ? Transcriber(captures, outer).run(rule["right"]) : Expansion();
}

} // namespace ontoscope::rust
