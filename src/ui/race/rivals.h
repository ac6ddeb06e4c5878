/* The racers as bars that run to the finish line. */
#ifndef UI_RACE_RIVALS_H
#define UI_RACE_RIVALS_H

#include "ui/race/words.h"

/*
 * Each racer keeps to one place, in as many columns as are needed. If there is no room for all, it
 * shows the player and the leaders.
 */
void rivals_draw(Canvas *canvas, Rect area, const Race *race);

/* The time that is left and the player's tries, ending at `right`. Returns where they begin. */
int rivals_draw_clock(Canvas *canvas, int right, int y, const Race *race, bool has_tries);

/* The whole race with no board, for a watcher or for a racer who has stopped. */
void rivals_draw_page(Canvas *canvas, Rect body, const Race *race);

#endif
