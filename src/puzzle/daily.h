/* A day's five games. They follow from the date alone, so every machine makes the same. */
#ifndef PUZZLE_DAILY_H
#define PUZZLE_DAILY_H

#include "core/date.h"
#include "core/rules.h"

/* In both, `rules` may be any form of the game. */

int daily_grade(const Rules *rules, Day day);

/* The game's puzzle or its minute, with the day as its seed. It can take about a second. */
Setup daily_make(const Rules *rules, Day day);

#endif
