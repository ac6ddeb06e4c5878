#include "core/dealer.h"

Tile dealer_take_supply(Dealer *dealer, const Supply *supply)
{
    return dealer->supplied < supply->count ? supply->tiles[dealer->supplied++] : TILE_EMPTY;
}

Tile dealer_next(Dealer *dealer, const Supply *supply, int kinds)
{
    Tile tile = dealer_take_supply(dealer, supply);

    return tile != TILE_EMPTY ? tile : (Tile)(1 + rng_below(&dealer->rng, kinds));
}

Dealer dealer_imagined(uint64_t seed)
{
    return (Dealer){.rng = {seed}, .supplied = SUPPLY_MAX};
}
