/* The medal that a game in play has to aim for. */
#ifndef UI_PLAY_TARGET_H
#define UI_PLAY_TARGET_H

#include "core/game.h"
#include "core/medal.h"
#include "ui/draw/theme.h"

/* Both texts are "" if the game is not played for a medal. */
typedef struct {
    Style style;
    Label words; /* "aim: silver at 4000" */
    Label brief; /* "silver at 4000" */
    Medal medal;
} Target;

/* `shown` is the game's state as far as the screen has come. */
Target target_of(const Game *game, const State *shown);

#endif
