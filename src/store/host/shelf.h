/*
 * The puzzles that players have put up for the host. All of it is tables, so a ban, a rename or a
 * strike reaches it as it does a score:
 *
 *     made/pipes.1/@PLAYER                the maker's solution, which holds the puzzle
 *     solved/pipes-FINGERPRINT/@PLAYER    another player's
 *     solves/all/@FINGERPRINT             how many of this account's players have solved it
 *
 * The last only tells a reader which puzzles to look at. A puzzle is shown with no name, so there
 * are no words to moderate.
 */
#ifndef STORE_HOST_SHELF_H
#define STORE_HOST_SHELF_H

#include "store/host/shared.h"

/* A player's limit is SHELF_PLACES puzzles of each game. */
enum { SHELF_PLACES = 3, SHELF_NEWEST = 20, SHELF_MOST_SOLVED = 5, SOLVERS_NAMED = 8 };

typedef struct {
    Row row; /* the maker's solution */
    int64_t put_up;
    int solver_count;
    char solvers[SOLVERS_NAMED][PLAYER_SIZE]; /* the first of them, by fewest moves */
} Shelved;

typedef LIST_OF(Shelved) ShelvedPuzzles;

typedef enum { SHELF_PUT_UP, SHELF_TAKEN, SHELF_FULL, SHELF_STRUCK, SHELF_FAILED } Shelving;

/* `solution` must be a puzzle's that was won, and `record` its record. */
Shelving shelf_put_up(const Store *store, const Result *solution, int record);

/* This account's solutions of it go too, so that they cannot pile up. */
void shelf_take_down(const Store *store, const Result *puzzle);

/* Whether the store's player has put that puzzle up; and whether anyone has, and who. */
bool shelf_has_own(const Store *store, const Result *puzzle);
bool shelf_find_maker(const Store *store, const Result *puzzle, Label *maker);

/* Returns whether it is the player's first solution of a puzzle that another has put up. */
bool shelf_enter_solution(const Store *store, const Result *result, int record, Label *maker);

/* The newest, and then any of the most solved that are older. `maker` is NULL for everyone's. */
ShelvedPuzzles shelf_list(const Store *store, const Person *maker);

#endif
