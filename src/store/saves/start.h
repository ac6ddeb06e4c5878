/* Which game a command means: one that is waiting, or a new one. */
#ifndef STORE_SAVES_START_H
#define STORE_SAVES_START_H

#include "store/history/history.h"
#include "store/saves/save.h"

typedef enum {
    START_FRESH,
    START_ANY,       /* whatever waits in the slot, or else afresh */
    START_SAME,      /* the same, if it has these options and any chosen deal and moves */
    START_DAILY,     /* an unfinished daily of any day, or else today's */
    START_DAILY_NEW, /* the same, but it gives up an earlier day's */
    START_PUZZLE,    /* this puzzle as it was left, even if others have been played since */
} StartKind;

typedef struct {
    StartKind kind;
    Slot slot;
    Setup setup;    /* of a fresh game */
    MoveList moves; /* already made in it */
} Start;

/* A game or a climb on a new random seed, with default options. */
Start start_for(StartKind kind, const Rules *rules);

/* An unranked game that goes on from a record. It takes `moves` over. */
Start start_from(StartKind kind, const Setup *setup, MoveList moves);

static inline bool start_is_daily(const Start *start)
{
    return start->kind == START_DAILY || start->kind == START_DAILY_NEW;
}

static inline bool start_needs_history(const Start *start)
{
    return start_is_daily(start) || start->kind == START_PUZZLE;
}

/* The day of the unfinished daily that START_DAILY would go on with, or 0. */
Day start_begun_daily(const Store *store, const Rules *rules);

/* Resumes the game that `start` asks for, and sets its slot. If false, `game` needs no freeing. */
bool start_resume(Start *start, Save *save, Day today, Game *game);

/* Begins the game when start_resume found none. The history must be ready if start_needs_history
 * says so. */
void start_begin(Start *start, Save *save, const History *history, Day today, Game *game);

#endif
