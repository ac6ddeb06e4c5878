/* Which game a command means: one that is waiting, or a new one. */
#ifndef STORE_SAVES_START_H
#define STORE_SAVES_START_H

#include "store/history/history.h"
#include "store/saves/save.h"

/* What is resumed in place of a fresh game. Any other game goes on waiting. */
typedef enum {
    RESUME_NOTHING,
    RESUME_LATEST, /* the latest of this kind that can still rank, or else the latest */
    RESUME_SAME,   /* the same, of those with these options and any chosen deal and moves */
    RESUME_DAILY,  /* the unfinished daily of `day`, or without one of any day */
    RESUME_PATH,
} Resume;

typedef struct {
    Resume resume;
    bool gives_up; /* the game that would be resumed is filed instead, unless it is today's daily */
    Path path;     /* for RESUME_PATH */
    Day day;       /* for RESUME_DAILY; with 0, a fresh one is today's */
    Setup setup;   /* of a fresh game */
    MoveList moves; /* already made in it */
} Start;

/* A game or a climb on a new random seed, with default options. Unless it is then given a rank,
 * a climb begins at the highest that is open. */
Start start_for(Resume resume, const Rules *rules);

/* An unranked game that goes on from a record. It takes `moves` over. */
Start start_from(Resume resume, const Setup *setup, MoveList moves);

/* The daily if it is today's or was begun on its day, and has not been finished; else practice. */
Start start_daily(const Rules *rules, Day day);

Start start_resuming(const WaitingGame *waiting);

/* The waiting game that `start` would resume, or NULL. */
const WaitingGame *start_find(const Start *start, const WaitingGames *waiting, Day today);

/* Resumes the game that `start` asks for. If false, `game` needs no freeing. */
bool start_resume(const Start *start, Save *save, Day today, Game *game);

/* Whether start_begin needs the history to be ready. */
bool start_needs_history(const Start *start);

/* Begins the game when start_resume found none. */
void start_begin(Start *start, Save *save, const History *history, Day today, Game *game);

#endif
