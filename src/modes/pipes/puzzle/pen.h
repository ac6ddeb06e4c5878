/*
 * Drawing pipe and marking edges, with the mouse or with keys. It needs only a State that holds a
 * PipesPuzzle. With a tray that never runs out, it draws any network.
 */
#ifndef MODES_PIPES_PUZZLE_PEN_H
#define MODES_PIPES_PUZZLE_PEN_H

#include "ui/view/view.h"

/* No game in play has a use for the menu's key. */
#define ACTION_MARK ACTION_MENU

typedef enum {
    PEN_PASSED, /* the gesture is the caller's */
    PEN_TOOK,
    PEN_CLICKED, /* the cell under the cursor was clicked, which is for the caller to act on */
} PenResult;

/* Adds the moves that a gesture asks for: PIPES_DRAW, a mark, or VERB_UNDO if a drag goes back. */
PenResult pen_handle(Control *control, const State *state, const Gesture *gesture, Plan *plan);

/* The marks, on a board whose empty cells are drawn. */
void pen_draw_marks(Canvas *canvas, const Scene *scene);

#endif
