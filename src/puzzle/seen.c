#include "puzzle/seen.h"

#include <string.h>

enum { FIRST_SLOTS = 256 };

/* The slot that has `key`, or the free one where it belongs. */
static uint32_t *find_slot(const Seen *seen, uint64_t key)
{
    size_t mask = seen->slot_count - 1;
    size_t at = (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> 32) & mask;

    while (seen->slots[at] && seen->keys.items[seen->slots[at] - 1] != key)
        at = (at + 1) & mask;
    return &seen->slots[at];
}

static void grow(Seen *seen)
{
    seen->slot_count = seen->slot_count ? 2 * seen->slot_count : FIRST_SLOTS;
    seen->slots = resize_array(seen->slots, seen->slot_count, sizeof *seen->slots);
    memset(seen->slots, 0, seen->slot_count * sizeof *seen->slots);
    for (size_t i = 0; i < seen->keys.count; i++)
        *find_slot(seen, seen->keys.items[i]) = (uint32_t)i + 1;
}

size_t seen_number(Seen *seen, uint64_t key)
{
    if (2 * seen->keys.count >= seen->slot_count)
        grow(seen);

    uint32_t *slot = find_slot(seen, key);
    if (!*slot) {
        LIST_ADD(&seen->keys, key);
        *slot = (uint32_t)seen->keys.count;
    }
    return *slot - 1;
}

void seen_free(Seen *seen)
{
    LIST_FREE(&seen->keys);
    free(seen->slots);
}
