/* An arcade whose players are player0, player1 and so on. */
#ifndef BENCH_REGULARS_H
#define BENCH_REGULARS_H

#include "harness/pty.h"
#include "store/row.h"

/* So many accounts, each with a key and no games. */
Sandbox *regulars_sign_up(int count);

/* The store of one of them. */
Store regulars_store(const Sandbox *box, int number);

/* As the model regular would, or in a puzzle by a shortest win. */
void regulars_play_out(Setup setup, Origin origin, Game *game, MoveList *moves);

/* Gives player0 a game and a climb of each mode, and every daily of the `days` up to `today`. */
void regulars_play(const Sandbox *box, Day today, int days);

/* Gives the others player0's entries, as hard links, except in the days before `first`. */
void regulars_share_entries(const Sandbox *box, int count, Day first);

/* The same for the past games. */
void regulars_share_games(const Sandbox *box, int count);

/* As sshd runs the program for the key of that number, which may be nobody's. */
Launch regulars_visit(const Sandbox *box, int number, const char *words);

#endif
