/* The screens of a race. */
#ifndef UI_SCREENS_RACE_H
#define UI_SCREENS_RACE_H

#include "match/entrants.h"
#include "ui/loop.h"

/*
 * The countdown, the race and the podium. `start` is 0 for a race that the player comes back to.
 * `ghost` is NULL unless the setup names one. Both screens return whether the player wants another.
 */
bool race_screen(Ui *ui, const Setup *setup, Instant start, const Ghost *ghost);

/* Follows the race to its podium, and ends the player's `record`, or -1, with its outcomes. */
bool podium_screen(Ui *ui, Entrants *entrants, int record);

/* Both race again and again, and first go back into such a race if it is still running. */
void race_bots(Ui *ui, const Rules *rules, Bots bots);
void race_ghost(Ui *ui, const Ghost *ghost, const char *owner);

/* The same for a row of the scores. */
void race_row(Ui *ui, const Row *row);

#endif
