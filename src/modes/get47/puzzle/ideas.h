/* The ideas that get47's ladder teaches. */
#ifndef MODES_GET47_PUZZLE_IDEAS_H
#define MODES_GET47_PUZZLE_IDEAS_H

#include "puzzle/course.h"

enum {
    GET47_LONG_RUN = 1 << 0, /* four or five across */
    GET47_SUBTRACTING = 1 << 1,
    GET47_SETTING_UP = 1 << 2, /* a swap that was not on offer at the opening */
    GET47_CASCADE = 1 << 3,
    GET47_LUCK = 1 << 4, /* a cascade too long to foresee, or a win in the middle of one */
    GET47_RUN_OF_FIVE = 1 << 5,
};

extern const Course get47_course;

#endif
