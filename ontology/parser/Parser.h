#pragma once

// The only door to tree-sitter's private headers. They are pinned with the runtime, and a test compares what comes
// through here with what the public API gives.

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct TSLanguage;

struct FlatNode {
    uint32_t start;
    uint32_t end;
    uint16_t symbol;
    uint16_t field;
    uint16_t depth;
    uint8_t isMissing : 1;
    uint8_t hasError : 1;
    uint8_t isCut : 1; ///< Its children lie too deep, and are left out.
};

/// The visible nodes in document order. Release `nodes` with free().
struct FlatTree {
    struct FlatNode* nodes;
    uint32_t count;
};

/// No nodes if the runtime does not support the grammar's version.
struct FlatTree parseFlat(const struct TSLanguage* grammar, const char* text, uint32_t size, uint16_t maximumDepth);

/// A copy that finds each parse action by index instead of by search. Release it with free().
/// Null if its table would outgrow the processor's caches.
struct TSLanguage* copyWithDenseTable(const struct TSLanguage* grammar);

#ifdef __cplusplus
}
#endif
