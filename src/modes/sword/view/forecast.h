/* What the piece in play, or the tip, would do if it were launched. */
#ifndef MODES_SWORD_VIEW_FORECAST_H
#define MODES_SWORD_VIEW_FORECAST_H

#include "modes/sword/climb/battle.h"
#include "ui/view/view.h"

typedef struct {
    Piece landing;
    Board well; /* with the piece landed */
    bool draws;
    State after; /* once every blow has fallen, and before the foes act */
} Forecast;

/* A puzzle at a dead end has no piece in play, and nor has an event's picture. */
bool scene_has_piece(const Scene *scene);

Forecast forecast_launch(const State *state);

/* Where the scene's tip would land the piece. */
Piece forecast_tip(const Scene *scene);

/* Whether two pieces put the same blocks on the same cells. */
bool forecast_matches(const Piece *a, const Piece *b);

#endif
