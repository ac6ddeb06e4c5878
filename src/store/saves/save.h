/*
 * The record of the game being played, to which each move is appended as it is made. What cannot be
 * written waits in memory, and is tried again with each move and at the end.
 */
#ifndef STORE_SAVES_SAVE_H
#define STORE_SAVES_SAVE_H

#include "core/record/record.h"
#include "store/saves/save_file.h"
#include "store/saves/slot.h"

typedef enum {
    SAVE_CLOSED,
    SAVE_WRITTEN, /* the whole record is on disk */
    SAVE_BEHIND,  /* some of it is only in memory */
    SAVE_FILED,   /* the game has ended, and is in games/ */
    SAVE_TAKEN,   /* another process has the game; nothing more is written */
} SaveStatus;

typedef struct {
    const Store *store;
    SaveStatus status;
    bool has_displaced;       /* an unfinished game went to games/ to make way for this one */
    char notice[NOTICE_SIZE]; /* sentences for the player; whoever shows them empties it */
    SaveFile file;

    /* The rest is private. */
    const Rules *rules;
    LIST_OF(char) unwritten; /* the record is the file and then this */
    bool is_too_long;
    struct stat blocker; /* what was in the slot when saving first failed */
} Save;

/* Comes before any other call. */
void save_init(Save *save, const Store *store);

/* Takes over the slot's unfinished game and replays it. If false, `game` needs no freeing. */
bool save_resume(Save *save, const Rules *rules, Slot slot, Game *game);

/* Starts a record with `moves`, or NULL, already in it. The slot's old game goes to games/. */
void save_begin(Save *save, Slot slot, const Setup *setup, const MoveList *moves);

/* Call it before showing the move, and do not show the move if the game turns out to be taken. */
void save_append(Save *save, Move move);

/* Notices a takeover. */
void save_check(Save *save);

/* Moves the ended game to games/. */
void save_finish(Save *save);

/* Opens the record for reading. -1 unless all of it is on disk. */
int save_open_record(const Save *save);

/* Makes a last attempt to save `game`, and lets its file go. */
void save_close(Save *save, const Game *game);

#endif
