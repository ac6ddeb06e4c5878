/* A turn as a bot or a model player means it, and the one loop that plays such turns. */
#ifndef CORE_TURN_H
#define CORE_TURN_H

#include "core/game.h"

typedef struct {
    Plan plan;      /* with no moves, the player waits for the clock */
    PlayTime think; /* before the first move */
    PlayTime pace;  /* before each of the others */
    /*
     * Whether the plan, made in `planned`, still holds now that the clock has changed the game.
     * Left out, it never does.
     */
    bool (*holds)(const State *planned, const State *now);
} Turn;

/*
 * Plays the turn, adding its moves to `moves` unless that is NULL. Each change by the clock is a
 * `wait`. It stops at a refusal or a plan that no longer holds, and returns whether it did
 * anything.
 */
bool turn_play(const Turn *turn, Game *game, MoveList *moves);

#endif
