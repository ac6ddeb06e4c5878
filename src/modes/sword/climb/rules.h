/* sword's climb: twelve levels, a boon after each, and a boss in every fourth. */
#ifndef MODES_SWORD_CLIMB_RULES_H
#define MODES_SWORD_CLIMB_RULES_H

#include "modes/sword/climb/battle.h"

enum { SWORD_SWAP = SWORD_LAUNCH + 1, SWORD_DRAW };

extern const Rules sword_climb_rules;

static inline bool sword_can_swap(const State *state)
{
    return climb_held(state, SWORD_HOLD) && !SWORD(state)->has_swapped;
}

static inline bool sword_can_lunge(const State *state)
{
    return climb_uses_left(state, SWORD_LUNGE) > 0 && boons_cut(state, 0).foes > 0;
}

#endif
