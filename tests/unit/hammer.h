/* Racers who do not look at the board. */
#ifndef UNIT_HAMMER_H
#define UNIT_HAMMER_H

#include "core/game.h"

/* One move on one cell; that move on any cell; and any move at all. */
typedef enum { HAMMER_ONE_KEY, HAMMER_ANYWHERE, HAMMER_AT_RANDOM, HAMMER_COUNT } Hammer;

/* Plays the whole race at a held key's rate, each press a whole move, aim and all. */
static inline void hammer_race(Game *game, Hammer hammer)
{
    enum { PACE = 33 };
    const Rules *rules = game->setup.rules;
    Rng rng = {game->setup.seed};

    for (PlayTime time = PACE; game->state.status == STATUS_PLAYING; time += PACE) {
        const Board *board = &game->state.board;
        Move move = move_at(VERB_OWN + (rules_use_cells(rules) ? 0 : rules->verb_count - 1),
                            (Cell){board->columns / 2, board->rows - 1});

        if (hammer == HAMMER_AT_RANDOM)
            move.verb = (uint8_t)(VERB_OWN + rng_below(&rng, rules->verb_count));
        if (hammer != HAMMER_ONE_KEY) {
            move.column = (uint8_t)rng_below(&rng, board->columns);
            move.row = (uint8_t)rng_below(&rng, board->rows);
            move.direction = (uint8_t)rng_below(&rng, DIRECTION_COUNT);
        }
        move.time = time;
        if (game_play(game, move, NULL))
            game_play(game, (Move){.time = time, .verb = VERB_WAIT}, NULL);
    }
}

#endif
