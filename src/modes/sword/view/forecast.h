/* What the piece in play, or the tip, would do if it were launched. */
#ifndef MODES_SWORD_VIEW_FORECAST_H
#define MODES_SWORD_VIEW_FORECAST_H

#include "modes/sword/climb/battle.h"
#include "modes/sword/view/foes.h"
#include "ui/view/view.h"

enum { STRIKES_FORESEEN = 3 };

/* With no piece in play, `well` and `after` are as the scene has them. */
typedef struct {
    Piece landing;
    Board well; /* with the piece landed */
    bool draws;
    State after; /* once every blow has fallen, and before the foes act */
} Forecast;

/* The life that the foes take after so many more moves, counting the one in play; 0 if parried. */
typedef struct {
    int moves, damage;
} Strike;

/* A puzzle at a dead end has no piece in play, and nor has an event's picture. */
bool scene_has_piece(const Scene *scene);

Forecast forecast_launch(const Scene *scene);

Outlook forecast_outlook(const Scene *scene, const Forecast *forecast, int unit_index);

/* The next strikes, if no later piece were to stop them. Returns how many there are. */
int forecast_strikes(const Forecast *forecast, Strike strikes[STRIKES_FORESEEN]);

/* Where the scene's tip would land the piece. */
Piece forecast_tip(const Scene *scene);

/* Whether two pieces put the same blocks on the same cells. */
bool forecast_matches(const Piece *a, const Piece *b);

#endif
