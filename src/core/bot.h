/* What a mode's bot provides, and the loop that lets any bot play a game. */
#ifndef CORE_BOT_H
#define CORE_BOT_H

#include "core/game.h"
#include "core/record/record.h"

typedef struct {
    PlayTime pace; /* between two of its moves */
    /*
     * Chooses the next move, or the few that make up one turn, for a game that is being played.
     * It is a pure function, bounded by a count, and gives at least one legal move. Times are
     * left to the caller.
     */
    void (*plan)(const State *state, const Setup *setup, Plan *plan);
    /* Whether it has gone far enough in a game that it might never lose. Optional. */
    bool (*retires)(const State *state);
    uint8_t idle_verb; /* what it then plays, to lose a game that has no clock */
} Bot;

/*
 * Lets the bot play one turn, adding its moves to `moves` unless that is NULL. Returns false,
 * having done nothing, once the game has ended or is as long as a record can be. A turn that the
 * clock interrupts ends with a `wait`, and a bot that has retired lets the clock run out.
 */
bool bot_take_turn(const Bot *bot, Game *game, MoveList *moves);

#endif
