#include "ontology/lowering/SyntaxTree.h"

#include <tree_sitter/api.h>

#include <memory>
#include <stdexcept>
#include <unordered_map>

namespace ontoscope {
namespace {

/// A thread's parser for one grammar, with what the walk needs to know of each symbol and field.
struct GrammarState {
    struct SymbolInfo {
        NodeKind kind;
        bool isNamed;
        bool isComment;
    };

    explicit GrammarState(const TSLanguage* grammar)
    {
        if (!ts_parser_set_language(parser.get(), grammar))
            throw std::runtime_error("a grammar was generated for an unsupported version of tree-sitter");
        for (std::uint32_t index = 0; index < ts_language_symbol_count(grammar); ++index) {
            const auto symbol = static_cast<TSSymbol>(index);
            const std::string_view name = ts_language_symbol_name(grammar, symbol);
            const bool isNamed = ts_language_symbol_type(grammar, symbol) == TSSymbolTypeRegular;
            const bool isComment = isNamed && (name.ends_with("comment") || name == "marginalia");
            symbols.push_back({ NodeKind { syntaxHash(name, isNamed) }, isNamed, isComment });
        }
        for (std::uint32_t field = 1; field <= ts_language_field_count(grammar); ++field)
            fields.push_back(syntaxHash(ts_language_field_name_for_id(grammar, static_cast<TSFieldId>(field)), true));
    }

    SymbolInfo describe(TSSymbol symbol) const
    {
        return symbol < symbols.size() ? symbols[symbol] : SymbolInfo { "ERROR"_kind, true, false };
    }

    std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser { ts_parser_new(), ts_parser_delete };
    std::vector<SymbolInfo> symbols;
    std::vector<std::uint32_t> fields { 0 };
};

const GrammarState& stateFor(const TSLanguage* grammar)
{
    thread_local std::unordered_map<const TSLanguage*, GrammarState> states;
    return states.try_emplace(grammar, grammar).first->second;
}

} // namespace

SyntaxTree::SyntaxTree(const TSLanguage* grammar, std::string_view text)
    : m_grammar(grammar)
    , m_text(text)
{
    const GrammarState& state = stateFor(grammar);
    const std::unique_ptr<TSTree, decltype(&ts_tree_delete)> tree(
        ts_parser_parse_string(state.parser.get(), nullptr, text.data(), static_cast<std::uint32_t>(text.size())),
        ts_tree_delete);
    const TSNode top = ts_tree_root_node(tree.get());
    const bool hasError = ts_node_has_error(top);
    m_entries.reserve(ts_node_descendant_count(top) + 1);
    m_entries.emplace_back();

    TSTreeCursor cursor = ts_tree_cursor_new(top);
    std::uint32_t parent = 0;
    std::uint32_t previous = 0;
    std::size_t depth = 0;
    do {
        const TSNode node = ts_tree_cursor_current_node(&cursor);
        const TSSymbol symbol = ts_node_symbol(node);
        const auto [kind, isNamed, isComment] = state.describe(symbol);
        const auto index = static_cast<std::uint32_t>(m_entries.size());
        Entry& entry = m_entries.emplace_back(Entry { .kind = kind,
            .field = state.fields[ts_tree_cursor_current_field_id(&cursor)],
            .range = { ts_node_start_byte(node), ts_node_end_byte(node) },
            .parent = parent,
            .previous = previous,
            .symbol = symbol,
            .isNamed = isNamed,
            .isComment = isComment,
            .isMissing = hasError && ts_node_is_missing(node),
            .hasError = hasError && ts_node_has_error(node) });
        if (previous != 0)
            m_entries[previous].next = index;

        if (depth == maximumDepth && ts_node_child_count(node) > 0) {
            m_cutRanges.push_back(entry.range);
        } else if (ts_tree_cursor_goto_first_child(&cursor)) {
            entry.hasChildren = true;
            parent = index;
            previous = 0;
            ++depth;
            continue;
        }
        previous = index;
        while (depth > 0 && !ts_tree_cursor_goto_next_sibling(&cursor)) {
            ts_tree_cursor_goto_parent(&cursor);
            previous = std::exchange(parent, m_entries[parent].parent);
            --depth;
        }
    } while (depth > 0);
    ts_tree_cursor_delete(&cursor);
}

Node SyntaxTree::root() const
{
    return { this, 1 };
}

Node SyntaxTree::nodeAt(std::uint32_t offset) const
{
    Node smallest = root();
    for (Node node = smallest.firstNode(); node && node.start() <= offset;) {
        if (node.range().contains(offset)) {
            smallest = node;
            node = node.firstNode();
        } else {
            node = node.nextNode();
        }
    }
    return smallest;
}

std::string_view Node::kindName() const
{
    return *this ? ts_language_symbol_name(m_tree->m_grammar, entry().symbol) : "";
}

Node Node::seek(std::uint32_t field) const
{
    Node node = *this;
    while (node && (!node.isNamed() || node.isComment() || (field != 0 && node.entry().field != field)))
        node = node.nextNode();
    return node;
}

Node Node::first() const
{
    return firstNode().seek(0);
}

Node Node::next() const
{
    return nextNode().seek(0);
}

Node Node::last() const
{
    Node latest;
    for (const Node child : children())
        latest = child;
    return latest;
}

Node Node::previous() const
{
    Node node = previousNode();
    while (node && (!node.isNamed() || node.isComment()))
        node = node.previousNode();
    return node;
}

Node Node::operator[](FieldName field) const
{
    Node node = firstNode();
    while (node && !node.isField(field))
        node = node.nextNode();
    return node;
}

Node Node::child(NodeKind kind) const
{
    Node node = firstNode();
    while (node && node.kind() != kind)
        node = node.nextNode();
    return node;
}

} // namespace ontoscope
