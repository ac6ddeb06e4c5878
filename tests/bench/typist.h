/* Plays a bot's game by the keyboard, keeping its own copy to know what the program must hold. */
#ifndef BENCH_TYPIST_H
#define BENCH_TYPIST_H

#include "core/game.h"
#include "harness/sandbox.h"
#include "ui/view/view.h"

enum { KEYS_A_MOVE = 4 };

typedef struct {
    Game game;
    Control control;
    bool may_end; /* the game */
} Typist;

/* One turn: a move, or all those that bring a piece to its place. */
typedef struct {
    int count;
    const char *keys[PLAN_MAX * KEYS_A_MOVE];
    int animation_time; /* after the last key */
} Turn;

/* A game without a clock, if the rules have that option. It lasts until harness_cleanup. */
Typist *typist_new(const Rules *rules, uint64_t seed);
Typist *typist_from(const Setup *setup);

/* The arguments that start the same game. */
const char *typist_words(const Typist *typist);

/* Makes the bot's next turn by the fewest keys. False, changing nothing, at a forbidden end. */
bool typist_take_turn(Typist *typist, Turn *turn);

/* All its keys, for one write. */
const char *turn_keys(const Turn *turn);

/* Takes the last move back, in a game that allows it. */
void typist_undo(Typist *typist, Turn *turn);

/* Presses left or right. NULL, changing nothing, if that would move nothing. */
const char *typist_step(Typist *typist, Direction side);

/* Replays a saved game into `game`, which the caller frees. */
void saved_game_read(const char *path, Game *game);

/* How many of the moves typed the record at this path lacks. */
int typist_count_missing(const Typist *typist, const char *record);

/* Fails unless the game saved in this home has them all. */
void typist_check(const Typist *typist, const Sandbox *box);

#endif
