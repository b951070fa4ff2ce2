#include "ontology/parser/Parser.h"

#include <language.h>
#include <stddef.h>

enum { LargestDenseTable = 5 << 20 };

struct TSLanguage* copyWithDenseTable(const struct TSLanguage* grammar)
{
    const size_t rowSize = grammar->symbol_count * sizeof(uint16_t);
    const size_t tableSize = grammar->state_count * rowSize;
    TSLanguage* copy = tableSize <= LargestDenseTable ? calloc(1, sizeof *copy + tableSize) : NULL;
    if (copy == NULL)
        return NULL;
    // An older grammar's struct ends sooner.
    const bool isWhole = grammar->abi_version >= LANGUAGE_VERSION_WITH_RESERVED_WORDS;
    memcpy(copy, grammar, isWhole ? sizeof *copy : offsetof(TSLanguage, name));

    uint16_t* table = (uint16_t*)(copy + 1);
    memcpy(table, grammar->parse_table, grammar->large_state_count * rowSize);
    for (size_t state = grammar->large_state_count; state < grammar->state_count; ++state) {
        LookaheadIterator actions = ts_language_lookaheads(grammar, (TSStateId)state);
        while (ts_lookahead_iterator__next(&actions))
            table[(state * grammar->symbol_count) + actions.symbol] = actions.table_value;
    }
    copy->parse_table = table;
    copy->large_state_count = grammar->state_count;
    return copy;
}
