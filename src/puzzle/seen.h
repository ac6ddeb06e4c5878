/* The positions that a search has met, numbered from 0 in the order of meeting. */
#ifndef PUZZLE_SEEN_H
#define PUZZLE_SEEN_H

#include <stdint.h>

#include "core/util.h"

/* All zeroes is an empty table. */
typedef struct {
    LIST_OF(uint64_t) keys;
    uint32_t *slots; /* a key's number plus one, or 0 */
    size_t slot_count;
} Seen;

/* A key that is new gets the next number. */
size_t seen_number(Seen *seen, uint64_t key);

void seen_free(Seen *seen);

#endif
