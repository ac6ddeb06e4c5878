#ifndef STORE_HASH_H
#define STORE_HASH_H

#include <stdint.h>

/* FNV-1a. It tells texts apart and shows damage, but is no defence against a forger. */
static inline uint32_t hash_text(const char *text)
{
    uint32_t hash = UINT32_C(2166136261);

    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * UINT32_C(16777619);
    return hash;
}

#endif
