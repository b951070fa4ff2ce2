#pragma once

// Memory for one parse. It all goes at once, which spares the walk that deleting a tree takes.

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    ArenaBlockWords = 8192,
    ArenaExactSizes = 64, ///< In words. Larger sizes are rounded up to a power of two.
    ArenaSizeClasses = ArenaExactSizes + 64,
};

/// A piece is a word that holds its size class, then the memory. A free piece, like a block, starts with a link.
union ArenaWord {
    uint64_t sizeClass;
    union ArenaWord* next;
};

struct Arena {
    union ArenaWord* blocks;
    union ArenaWord* unused;
    size_t unusedWords;
    union ArenaWord* freePieces[ArenaSizeClasses];
};

static inline size_t arenaWordsIn(size_t sizeClass)
{
    return sizeClass <= ArenaExactSizes ? sizeClass : (size_t)ArenaExactSizes << (sizeClass - ArenaExactSizes);
}

static inline void* orAbort(void* memory)
{
    if (memory == NULL)
        abort();
    return memory;
}

static inline union ArenaWord* arenaAddBlock(struct Arena* arena, size_t words)
{
    union ArenaWord* block = orAbort(malloc((words + 1) * sizeof *block));
    block->next = arena->blocks;
    arena->blocks = block;
    return block + 1;
}

static inline void* arenaAllocate(struct Arena* arena, size_t size)
{
    const size_t wanted = size == 0 ? 1 : ((size - 1) / sizeof(union ArenaWord)) + 1;
    size_t sizeClass = wanted < ArenaExactSizes ? wanted : ArenaExactSizes;
    while (arenaWordsIn(sizeClass) < wanted)
        ++sizeClass;
    union ArenaWord* piece = arena->freePieces[sizeClass];
    if (piece != NULL) {
        arena->freePieces[sizeClass] = piece->next;
        return piece;
    }

    const size_t words = arenaWordsIn(sizeClass) + 1;
    if (words > ArenaBlockWords / 4) {
        piece = arenaAddBlock(arena, words);
    } else {
        if (words > arena->unusedWords) {
            arena->unused = arenaAddBlock(arena, ArenaBlockWords);
            arena->unusedWords = ArenaBlockWords;
        }
        piece = arena->unused;
        arena->unused += words;
        arena->unusedWords -= words;
    }
    piece->sizeClass = sizeClass;
    return piece + 1;
}

static inline void arenaRelease(struct Arena* arena, union ArenaWord* piece)
{
    if (piece == NULL)
        return;
    piece->next = arena->freePieces[piece[-1].sizeClass];
    arena->freePieces[piece[-1].sizeClass] = piece;
}

static inline void* arenaResize(struct Arena* arena, union ArenaWord* piece, size_t size)
{
    if (piece == NULL)
        return arenaAllocate(arena, size);
    const size_t capacity = arenaWordsIn(piece[-1].sizeClass) * sizeof *piece;
    if (size <= capacity)
        return piece;
    void* larger = memcpy(arenaAllocate(arena, size), piece, capacity);
    arenaRelease(arena, piece);
    return larger;
}

static inline void arenaDestroy(struct Arena* arena)
{
    while (arena->blocks != NULL) {
        union ArenaWord* block = arena->blocks;
        arena->blocks = block->next;
        free(block);
    }
}
