#pragma once

#include "ontology/lowering/SyntaxTree.h"

#include <expected>
#include <memory>
#include <regex>

struct TSQuery;

namespace ontoscope {

/// A node of a parse, by what a SyntaxTree of the same text also knows of it.
struct NodeKey {
    Range range;
    NodeKind kind {};

    static NodeKey of(Node node) { return { node.range(), node.kind() }; }
    auto operator<=>(const NodeKey&) const = default;
};

struct Capture {
    std::string_view name;
    NodeKey node;
};

struct Match {
    std::uint32_t pattern = 0;
    std::vector<Capture> captures;
    bool hidesOuterLocals = false; ///< `#set! local.scope-inherits false`

    /// Null if nothing was captured under that name.
    const NodeKey* find(std::string_view name) const;
};

/// A tree-sitter query, with the predicates on text that the runtime leaves to its callers. Any thread may run it.
class Query {
public:
    /// The error names the line and the fault.
    static std::expected<Query, std::string> compile(const TSLanguage* grammar, std::string_view source);

    /// In the order of their patterns.
    std::vector<Match> run(const TSTree* tree, std::string_view text) const;

private:
    struct Predicate {
        std::string capture;
        bool isNegated = false;
        std::vector<std::string> texts;
        std::string otherCapture;
        std::optional<std::regex> expression;

        bool holds(const Match& match, std::string_view text) const;
    };

    struct Pattern {
        std::vector<Predicate> predicates;
        bool hidesOuterLocals = false;
    };

    /// Throws std::regex_error.
    static void addPredicate(Pattern& pattern, std::span<const std::string> words);

    std::shared_ptr<TSQuery> m_query;
    std::vector<Pattern> m_patterns;
};

} // namespace ontoscope
