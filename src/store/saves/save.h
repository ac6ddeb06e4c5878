/*
 * The record of the game being played, to which each move is appended as it is made. What cannot be
 * written waits in memory, and is tried again with each move and at the end.
 */
#ifndef STORE_SAVES_SAVE_H
#define STORE_SAVES_SAVE_H

#include "core/record/record.h"
#include "store/saves/waiting.h"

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
    bool has_given_up;        /* the player had another game filed unfinished, to begin this one */
    char notice[NOTICE_SIZE]; /* sentences for the player; whoever shows them empties it */
    SaveFile file;

    /* The rest is private. */
    Setup setup;
    uint32_t played;
    LIST_OF(char) unwritten; /* the record is the file and then this */
    bool is_too_long;
    Path original;               /* a waiting game that could only be read, or "" */
    struct stat original_status; /* as it was read */
} Save;

/* Comes before any other call. */
void save_init(Save *save, const Store *store);

/* Takes over a waiting game and replays it. If false, `game` needs no freeing. */
bool save_resume(Save *save, const Path *path, Game *game);

/* Starts a record with `moves`, or NULL, already in it. */
void save_begin(Save *save, const Setup *setup, const MoveList *moves);

/* Call it before showing the move, and do not show the move if the game turns out to be taken. */
void save_append(Save *save, Move move);

/* Notices a takeover. */
void save_check(Save *save);

/* Moves the game to games/, once it has ended or the player gives it up. */
void save_finish(Save *save);

/* Opens the record for reading. -1 unless all of it is on disk. */
int save_open_record(const Save *save);

/* Makes a last attempt to save `game`, and lets its file go. */
void save_close(Save *save, const Game *game);

#endif
