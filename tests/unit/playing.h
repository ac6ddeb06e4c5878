/* For tests of the rules: games written as the lines of a record. */
#ifndef UNIT_PLAYING_H
#define UNIT_PLAYING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/record/reader.h"
#include "core/text.h"

/* Defines a test that takes no state. */
#define TEST(name)                                                                                 \
    static void name##_body(void);                                                                 \
    static void name(void **unused)                                                                \
    {                                                                                              \
        (void)unused;                                                                              \
        name##_body();                                                                             \
    }                                                                                              \
    static void name##_body(void)

/* Reads a record that lacks its first line. The game lasts until the next call. */
Game *playing_start(const char *format, ...) PRINTF_LIKE(1, 2);

/* Plays more lines of a record, which must be legal. */
void playing_moves(Game *game, const char *format, ...) PRINTF_LIKE(2, 3);

/* Checks that `line` is refused for `cause`, and that it changes nothing. */
void playing_refuses(Game *game, const char *line, const char *cause);

/* What the last playing_moves did. */
const Events *playing_events(void);

/* The first of those events of `kind`, which must be there. */
const Event *playing_event(EventKind kind);

/* As `verify` writes them. Each lasts until the next call. */
const char *playing_board(const Game *game);
const char *playing_report(const Game *game);

/* The whole record, which the caller frees. */
char *playing_record(const Setup *setup, const MoveList *moves);

/* Any option values at all. */
Setup playing_random_setup(const Rules *rules, uint64_t seed);

/* Any of the mode's own verbs, at any cell and a little later. It may be illegal. */
Move playing_random_move(const Game *game, Rng *rng);

/* Makes a random legal move, without moving the clock. */
void playing_any_move(Game *game, Rng *rng);

void playing_assert_same_state(const State *a, const State *b);

/* Checks that the record of `moves` reads back to `game`. */
void playing_assert_replays(const Game *game, const MoveList *moves);

#endif
