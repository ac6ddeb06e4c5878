/* The game in progress on disk, current/MODE.qdr, to which each move is appended as it is made. */
#ifndef STORE_JOURNAL_H
#define STORE_JOURNAL_H

#include <signal.h>

#include "core/date.h"
#include "core/game.h"
#include "core/record.h"
#include "store/broadcast.h"
#include "store/claim.h"
#include "store/result.h"

/* Tells a process that its game has been taken over. Ignored by default, so a stray is harmless. */
#define JOURNAL_TAKEN_SIGNAL SIGURG

typedef enum {
    JOURNAL_SAVING,
    JOURNAL_UNSAVED, /* the game goes on in memory alone */
    JOURNAL_TAKEN,   /* another process has the game; nothing more is written */
} JournalStatus;

typedef struct {
    const Store *store;
    JournalStatus status;
    bool is_public;           /* others on the host can watch */
    bool has_displaced;       /* an unfinished game went to games/ to make way for this one */
    char notice[NOTICE_SIZE]; /* a sentence for the player; whoever shows it empties it */

    /* The rest is private. */
    const Rules *rules;
    Claim claim;
    Broadcast broadcast;
    bool is_filed, has_warned;
} Journal;

/* Comes before any other call. */
void journal_init(Journal *journal, const Store *store);

/*
 * Takes over the mode's unfinished game and replays it into `game`. With a `daily`, only that
 * day's puzzle will do, even if another game has displaced it. False if there is no such game;
 * `game` then needs no freeing.
 */
bool journal_resume(Journal *journal, const Rules *rules, Day daily, Game *game);

/* Starts a record with `moves`, or NULL, already in it. An unfinished game moves to games/. */
void journal_begin(Journal *journal, const Setup *setup, const MoveList *moves);

/* Call it before showing the move, and do not show the move if the game turns out to be taken. */
void journal_append(Journal *journal, Move move);

/* Brings `status` up to date without writing. */
void journal_check(Journal *journal);

/* Starts or stops the feed for watchers, where the host has a shared folder. */
void journal_set_public(Journal *journal, bool is_public);

/* Moves the ended game to games/, and publishes it if it is among the player's best. */
void journal_finish(Journal *journal, const Game *game);

/* Opens the record for reading, before or after journal_finish. -1 if it was not saved whole. */
int journal_open_record(const Journal *journal);

void journal_close(Journal *journal);

/* Reads the mode's unfinished game without taking it. If false, `game` needs no freeing. */
bool journal_peek(const Store *store, const Rules *rules, Game *game);

/* The same, as a result. False too for a game in which nothing has been done. */
bool journal_peek_result(const Store *store, const Rules *rules, Result *result);

#endif
