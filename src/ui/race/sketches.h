/*
 * The rivals' boards in small. All race on one seed, so a true picture could be copied: the cells
 * are shown in an order that nobody knows.
 */
#ifndef UI_RACE_SKETCHES_H
#define UI_RACE_SKETCHES_H

#include "ui/race/words.h"

typedef struct {
    uint64_t secret;
    Instant drawn_at; /* of the latest one */
    int latest;
    Board boards[RACERS_MAX];
    Board originals[RACERS_MAX];
} Sketches;

void sketches_open(Sketches *sketches, const Race *race, uint64_t secret);

/* Brings one of them up to date, if it is long enough since the last. That bounds their bytes. */
void sketches_update(Sketches *sketches, const Race *race, Instant now);

/* Draws as many as fit, and returns that number. They need colours. */
int sketches_draw(Canvas *canvas, const Sketches *sketches, const Race *race, Rect area);

#endif
