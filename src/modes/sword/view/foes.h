/* A foe, or the monk, in its cell: its sprite, its count to a strike, and its hit points. */
#ifndef MODES_SWORD_VIEW_FOES_H
#define MODES_SWORD_VIEW_FOES_H

#include "modes/sword/view/sprites.h"

/* What is in store for a foe. All zeroes is nothing. */
typedef struct {
    Tile cover;  /* the block on it */
    int loss;    /* the hit points that the next blow would take */
    bool is_hit; /* that blow falls with the piece in play */
    bool is_pinned;
    bool strikes; /* after the piece in play */
    int step;     /* the columns that it then paces: -1, 0 or 1 */
} Outlook;

void foe_draw(Canvas *canvas, Rect face, const Unit *unit, Outlook outlook);

/* The sprite alone, on the ground that is there, placed as foe_draw places it. */
void foe_draw_body(Canvas *canvas, Rect face, const Unit *unit, bool is_poised);

#endif
