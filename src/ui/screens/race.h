/* The screens of a race. The rivals, and whether there is a rematch, are up to the caller. */
#ifndef UI_SCREENS_RACE_H
#define UI_SCREENS_RACE_H

#include "match/ghost.h"
#include "match/wins.h"
#include "ui/loop.h"

typedef enum {
    RACE_REMATCH,
    RACE_LEFT,    /* once the player's own game had ended */
    RACE_CUT_OFF, /* the terminal has gone, or the game went on in another */
} RaceEnd;

typedef struct {
    Setup setup;
    const char *own_name;
    const MoveList *own_moves; /* to go on from, unless the slot has more of this race; or NULL */
    void (*add_rivals)(void *context, Race *race);
    /* Comes after every input, and before the frame that shows it. Optional. */
    void (*follow)(void *context, Race *race, const MoveList *own_moves);
    /* What the podium is to say of a rematch, asked now and then. Optional. */
    Message (*tell_of_rematch)(void *context);
    void *context;
} RacePlan;

/* The countdown, the race and the podium. A race that comes to its end is added to `wins`. */
RaceEnd race_screen(Ui *ui, const RacePlan *plan, Wins *wins);

/* A watcher has no `plan`. */
RaceEnd podium_screen(Ui *ui, const Race *race, const Wins *wins, const RacePlan *plan);

/* Offers the bots, and races the chosen one. */
void race_alone_screen(Ui *ui, const Rules *rules);

/* Both race again and again, and first go back into a race that is still running. */
void race_bot(Ui *ui, const Rules *rules, Skill skill);
void race_ghost(Ui *ui, const Ghost *ghost, const char *name);

/* The same for the record in `fd`, which it closes, and which may be -1. */
void race_file(Ui *ui, int fd, const char *name);

#endif
