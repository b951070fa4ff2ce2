#include "ontology/lowering/SyntaxTree.h"

#include "ontology/languages/Language.h"
#include "tests/support/Samples.h"
#include "tests/support/TestRunner.h"

#include <tree_sitter/api.h>

#include <array>
#include <format>
#include <memory>
#include <random>
#include <ranges>

using namespace ontoscope;

class SyntaxTreeTest : public QObject {
    Q_OBJECT

private slots:
    void equalsThePublicApiTree();
    void isCutAtItsDepth();
};

namespace {

/// The first difference between a node and the one at a cursor, with all below them; empty if there is none.
std::string differenceAt(Node node, TSTreeCursor& cursor)
{
    const TSNode expected = ts_tree_cursor_current_node(&cursor);
    const char* field = ts_tree_cursor_current_field_name(&cursor);
    const auto isInField = [&](std::string_view name, FieldName hashed) {
        return node.isField(hashed) == (field != nullptr && std::string_view(field) == name);
    };
    if (node.kindName() != ts_node_type(expected) || node.isNamed() != ts_node_is_named(expected)
        || node.range() != Range { ts_node_start_byte(expected), ts_node_end_byte(expected) }
        || node.isMissing() != ts_node_is_missing(expected) || node.hasError() != ts_node_has_error(expected)
        || !isInField("name", "name") || !isInField("type", "type") || !isInField("body", "body")
        || !isInField("value", "value") || !isInField("operator", "operator"))
        return std::format("{} at {}", ts_node_type(expected), ts_node_start_byte(expected));

    if (!ts_tree_cursor_goto_first_child(&cursor))
        return node.firstNode() ? "a child too many" : "";
    Node previous;
    do {
        const Node child = previous ? previous.nextNode() : node.firstNode();
        if (child.parent() != node || child.previousNode() != previous)
            return "a wrong link";
        if (std::string difference = differenceAt(child, cursor); !difference.empty())
            return difference;
        previous = child;
    } while (ts_tree_cursor_goto_next_sibling(&cursor));
    ts_tree_cursor_goto_parent(&cursor);
    return previous.nextNode() ? "a child too many" : "";
}

std::string differenceFromPublicApi(const TSLanguage* grammar, const std::string& text)
{
    const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
    ts_parser_set_language(parser.get(), grammar);
    const std::unique_ptr<TSTree, void (*)(TSTree*)> expected(
        ts_parser_parse_string(parser.get(), nullptr, text.data(), static_cast<std::uint32_t>(text.size())),
        ts_tree_delete);
    TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(expected.get()));
    std::string difference = differenceAt(SyntaxTree(grammar, text).root(), cursor);
    ts_tree_cursor_delete(&cursor);
    return difference;
}

} // namespace

void SyntaxTreeTest::equalsThePublicApiTree()
{
    static constexpr auto intruders = std::to_array<const char*>({ "é", "\xFF", "\n", "(", "\"", "/* 𝒳 */", "}" });
    std::mt19937 random(1);
    for (const test::SourceSample& sample : test::sampleProjects() | std::views::join) {
        std::string text = sample.text.toStdString();
        for (int round = 0; round < test::roundsOr(3); ++round) {
            const std::string difference = differenceFromPublicApi(languagesFor(sample.path).back()->grammar(), text);
            QVERIFY2(difference.empty(), (difference + " in " + sample.path + ":\n" + text).c_str());
            text.insert(random() % (text.size() + 1), intruders.at(random() % intruders.size()));
        }
    }
    QCOMPARE(differenceFromPublicApi(findLanguage("python")->grammar(), ""), "");
}

void SyntaxTreeTest::isCutAtItsDepth()
{
    const std::string text = std::string(1000, '(') + 'x' + std::string(1000, ')') + "\nafter\n";
    const SyntaxTree tree(findLanguage("python")->grammar(), text);
    std::size_t depth = 0;
    for (Node node = tree.nodeAt(1000); node != tree.root(); node = node.parent())
        ++depth;
    QCOMPARE(depth, SyntaxTree::maximumDepth);
    QCOMPARE(tree.cutRanges().size(), 1U);
    QCOMPARE(tree.root().last().text(), "after");
}

ONTOSCOPE_TEST(SyntaxTreeTest)
#include "SyntaxTreeTest.moc"
