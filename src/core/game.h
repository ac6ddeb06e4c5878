/* A game in progress. Live play, resuming, replaying and verifying all go through game_play. */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "core/kind.h"
#include "core/undo.h"

/* Counts every line of play: waits, tips and undos too. */
#define GAME_MOVES_MAX UINT32_C(1000000)

/* What a race keeps from one board or try to the next. It is all zeroes in any other game. */
typedef struct {
    int kept;   /* the progress of the boards that were passed */
    int boards; /* dealt after the first */
    int turns;  /* on this board */
    int tries_lost;
} RaceState;

/* All zeroes is safe to pass to game_free. */
typedef struct {
    Setup setup;
    State state;
    RaceState race;
    Placing placing; /* as a race's record states it */
    uint32_t played; /* every move accepted */
    uint32_t moves;  /* the mode's own moves that stand, since any restart */
    uint32_t turns;  /* the turns that those moves complete */
    uint32_t undos;  /* but not those that were redone */
    uint32_t tips, nudges;
    UndoStack past;
} Game;

/* `game` must hold nothing that needs freeing. */
void game_start(Game *game, const Setup *setup);
void game_free(Game *game);

/*
 * Runs the clock to move.time and then makes the move. Returns NULL, or why the move is refused,
 * in which case nothing has changed. What happened is added to `events`, which may be NULL.
 */
const char *game_play(Game *game, Move move, Events *events);

/* When the clock next changes the game, or PLAY_TIME_NEVER. */
PlayTime game_deadline(const Game *game);

/* Whether a clock is running against the player. */
bool game_is_timed(const Game *game);

typedef enum {
    RANKED,
    UNRANKED_GUEST,
    UNRANKED_TIP,
    UNRANKED_KIND, /* see core/kind.h */
    UNRANKED_HAND_BUILT,
    UNRANKED_CHOSEN_SEED,
    UNRANKED_LOST, /* where only a win has a result */
} Unranked;

/* Why the game has no place in the tables, or will have none however it ends. */
Unranked why_unranked(const Game *game);

/* Whether the game has earned a place in the tables: finished, fairly dealt and unaided. */
bool game_is_ranked(const Game *game);

/* Why a puzzle plainly cannot go on, or NULL. Its status stays `playing`, and undo still works. */
const char *game_dead_end(const Game *game);

/* Whether a puzzle was won within its par, and with no tip or nudge. */
bool game_is_perfect(const Game *game);

#endif
