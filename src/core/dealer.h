/* Where new tiles come from: a record's supply first, then the seed. */
#ifndef CORE_DEALER_H
#define CORE_DEALER_H

#include <stdint.h>

#include "core/rng.h"

enum { SUPPLY_MAX = 2000, TILE_EMPTY = 0 };

/* Kinds count from 1. */
typedef uint8_t Tile;

typedef struct {
    uint16_t count;
    Tile tiles[SUPPLY_MAX];
} Supply;

typedef struct {
    Rng rng;
    uint16_t supplied; /* how much of the supply is used */
} Dealer;

/* The supply's next tile, or TILE_EMPTY once it has run out. */
Tile dealer_take_supply(Dealer *dealer, const Supply *supply);

/* The supply's next tile, or else a random one of 1..kinds. */
Tile dealer_next(Dealer *dealer, const Supply *supply, int kinds);

/* A dealer that knows nothing of the real one, for a bot to imagine what may come. */
Dealer dealer_imagined(uint64_t seed);

#endif
