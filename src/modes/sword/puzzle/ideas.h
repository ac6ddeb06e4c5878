/* The ideas that sword's ladder teaches. */
#ifndef MODES_SWORD_PUZZLE_IDEAS_H
#define MODES_SWORD_PUZZLE_IDEAS_H

#include "puzzle/course.h"

enum {
    SWORD_FULL_ROW = 1 << 0,    /* under a foe that one cut does not slay */
    SWORD_TUCK = 1 << 1,        /* a piece comes to rest under a block */
    SWORD_PIN = 1 << 2,         /* a gold block keeps an archer from shooting */
    SWORD_SECOND_DRAW = 1 << 3, /* a draw that leaves foes standing */
    SWORD_SPIN = 1 << 4, /* a piece is turned after it is lowered, which is hard to foresee */
};

extern const Course sword_course;

/* The foes that must be tracked from piece to piece: pacers, and those whose strikes could kill. */
int sword_count_clocks(const Setup *setup);

/* Whether these moves turn any piece after they have lowered it. */
bool sword_has_spin(const Move moves[], size_t count);

#endif
