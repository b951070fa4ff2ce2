#include "ontology/parser/Flatten.h"

#include <language.h>
#include <tree.h>

/// A node whose children are being listed. Hidden rules have frames too, but no entry in the result.
struct Frame {
    const SubtreeHeapData* node;
    uint32_t nextChild;
    uint32_t nextInRule; ///< As `nextChild`, without extras such as comments.
    uint32_t offset;
    TSFieldId field; ///< What a hidden node passes on to children that have none.
    uint16_t depth; ///< Of the children.
};

static TSFieldId fieldAt(const TSLanguage* grammar, const struct Frame* frame)
{
    const TSFieldMapEntry* entry = NULL;
    const TSFieldMapEntry* end = NULL;
    ts_language_field_map(grammar, frame->node->production_id, &entry, &end);
    for (; entry != end; ++entry) {
        if (!entry->inherited && entry->child_index == frame->nextInRule)
            return entry->field_id;
    }
    return frame->field;
}

static struct FlatNode describe(const TSLanguage* grammar, Subtree node, TSSymbol alias, uint32_t start)
{
    return (struct FlatNode) { .start = start,
        .end = start + ts_subtree_size(node).bytes,
        .symbol = ts_language_public_symbol(grammar, alias != 0 ? alias : ts_subtree_symbol(node)),
        .isMissing = ts_subtree_missing(node),
        .hasError = ts_subtree_error_cost(node) > 0 };
}

struct FlatTree flatten(const struct TSTree* tree, uint16_t maximumDepth)
{
    const TSLanguage* grammar = tree->language;
    Array(struct FlatNode) nodes = array_new();
    Array(struct Frame) frames = array_new();
    const uint32_t treeStart = ts_subtree_padding(tree->root).bytes;
    array_reserve(&nodes, ts_subtree_visible_descendant_count(tree->root) + 1);
    array_push(&nodes, describe(grammar, tree->root, 0, treeStart));
    if (ts_subtree_child_count(tree->root) > 0)
        array_push(&frames, ((struct Frame) { .node = tree->root.ptr, .offset = treeStart, .depth = 1 }));

    while (frames.size > 0) {
        struct Frame* frame = array_back(&frames);
        if (frame->nextChild == frame->node->child_count) {
            --frames.size;
            continue;
        }
        const Subtree child = ts_subtree_children((Subtree) { .ptr = frame->node })[frame->nextChild];
        // The first child's padding is its parent's.
        const uint32_t start = frame->offset + (frame->nextChild++ == 0 ? 0 : ts_subtree_padding(child).bytes);
        frame->offset = start + ts_subtree_size(child).bytes;
        struct Frame inner = { .node = child.ptr, .offset = start, .depth = frame->depth };
        TSSymbol alias = 0;
        if (!ts_subtree_extra(child)) {
            alias = ts_language_alias_at(grammar, frame->node->production_id, frame->nextInRule);
            inner.field = fieldAt(grammar, frame);
            ++frame->nextInRule;
        }

        bool descends = ts_subtree_visible_child_count(child) > 0;
        if (alias != 0 || ts_subtree_visible(child)) {
            struct FlatNode node = describe(grammar, child, alias, start);
            node.field = inner.field;
            node.depth = inner.depth++;
            node.isCut = descends && node.depth == maximumDepth;
            array_push(&nodes, node);
            inner.field = 0;
            descends = descends && !node.isCut;
        }
        if (descends)
            array_push(&frames, inner);
    }
    array_delete(&frames);
    return (struct FlatTree) { nodes.contents, nodes.size };
}
