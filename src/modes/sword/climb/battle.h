/* A turn of the climb's battle: the ordinary one, with the boons' blows and the bosses' tricks. */
#ifndef MODES_SWORD_CLIMB_BATTLE_H
#define MODES_SWORD_CLIMB_BATTLE_H

#include "modes/sword/climb/boons.h"

enum {
    /* A blow of force `loss` is about to fall on the foes among `cells`, for `gain`. */
    SWORD_BURNED = SWORD_EVENT_COUNT,
    SWORD_PIERCED,
    SWORD_ECHOED,
    SWORD_BURSTED,
    SWORD_CRUSHED,
    SWORD_QUAKED,
    SWORD_SCORCHED,
    SWORD_PRICKED,
    SWORD_PARRIED,
    /* These have happened, to whatever is on `cells`. */
    SWORD_FILLED,
    SWORD_DAZED,
    SWORD_SUMMONED,
    SWORD_PROVOKED,
    SWORD_SMASHED,
    SWORD_REINFORCED,
    SWORD_HEALED, /* by `loss` */
};

static inline bool event_is_blow(const Event *event)
{
    return event->kind >= SWORD_BURNED && event->kind <= SWORD_PARRIED;
}

/* What a blow of `force` on `cells` takes from `unit`. A boon never harms the monk. */
int battle_harm(const Unit *unit, const CellSet *cells, int force);

/* The cells of the columns in which a block is in the scabbard. */
CellSet battle_pierced_cells(const Board *well);

/* What all points are multiplied by: 1, and in a climb 1 more for each boss slain. */
int battle_multiplier(const State *state);

/* Locks the piece, with the steel that boons add to it. This is how battle_land_piece begins. */
void battle_place_piece(State *state, Events *events);

/*
 * The player's half of the turn, which outside a climb is sword_land_piece. Returns whether the
 * sword was drawn.
 */
bool battle_land_piece(State *state, Events *events);

/* Draws the sword with no piece, and leaves the blocks. */
void battle_lunge(State *state, Events *events);

/* The foes' half. Likewise it is sword_let_foes_act. */
void battle_let_foes_act(State *state, Events *events);

#endif
