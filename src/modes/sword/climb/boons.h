/* The boons of sword's climb, in the order of their table. */
#ifndef MODES_SWORD_CLIMB_BOONS_H
#define MODES_SWORD_CLIMB_BOONS_H

#include "core/climb.h"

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
    SWORD_VIGOR,
    SWORD_BOON_COUNT,
};

#endif
