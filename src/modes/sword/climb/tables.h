/* The boons, bosses and hardships of sword's climb, in the order of their tables. */
#ifndef MODES_SWORD_CLIMB_TABLES_H
#define MODES_SWORD_CLIMB_TABLES_H

#include "core/climb.h"
#include "modes/sword/army.h"

enum {
    SWORD_PIERCE,
    SWORD_BURN,
    SWORD_ECHO,
    SWORD_BURST,
    SWORD_HOLD,
    SWORD_MORTAR,
    SWORD_GILD,
    SWORD_PARRY,
    SWORD_THIRST,
    SWORD_DAZE,
    SWORD_VIGOR, /* only in revision 1, which has none of the rest */
    SWORD_FLICK,
    SWORD_LUNGE,
    SWORD_DUEL,
    SWORD_RAZOR,
    SWORD_FOOTING,
    SWORD_HEFT,
    SWORD_TOMB,
    SWORD_QUAKE,
    SWORD_SILT,
    SWORD_ANVIL,
    SWORD_QUARRY,
    SWORD_EMBER,
    SWORD_GLARE,
    SWORD_BRAND,
    SWORD_THORNS,
    SWORD_RAGE,
    SWORD_PACT,
    SWORD_BOON_COUNT,
};

/* A boss is a kind of unit. */
#define SWORD_BOSS(kind) ((kind)-UNIT_WITCH)
enum { SWORD_BOSS_COUNT = SWORD_BOSS(UNIT_KIND_COUNT) };

enum {
    SWORD_RANK_ARCHER = 2,
    SWORD_RANK_OGRES,
    SWORD_RANK_BOSSES,
    SWORD_RANK_LESS_REST,
    SWORD_RANK_GUARD,
    SWORD_RANK_AMBUSH,
    SWORD_RANK_HASTE,
};

extern const Boon sword_first_boons[SWORD_VIGOR + 1], sword_boons[SWORD_BOON_COUNT];
extern const Boss sword_bosses[SWORD_BOSS_COUNT];
extern const char *const sword_families[];

#endif
