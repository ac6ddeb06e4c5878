/* Confetti that bursts from a point and comes to rest in the empty parts of the screen. */
#ifndef UI_DRAW_CONFETTI_H
#define UI_DRAW_CONFETTI_H

#include "ui/draw/canvas.h"

enum { CONFETTI_FRAMES = 16 };

typedef struct {
    Rect over;     /* where it lands */
    Rect avoid[2]; /* things with blanks inside, which must stay blank */
    int from_x, from_y;
} Confetti;

/* Draw it last. From frame CONFETTI_FRAMES on it lies still, always in the same places. */
void confetti_draw(Canvas *canvas, const Confetti *confetti, int frame);

#endif
