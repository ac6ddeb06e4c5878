/* The signs that point at a cell, which are the same in every game. Each has its own shape. */
#ifndef UI_VIEW_CURSOR_H
#define UI_VIEW_CURSOR_H

#include "ui/view/grid.h"

typedef enum {
    SIGN_CURSOR, /* a ring: white on a dark page, black on a light one */
    SIGN_PICKED, /* the cursor while it holds a tile: a ring with arrows that point out */
    SIGN_TIP,    /* four corners, and » « */
    SIGN_LESSON, /* four corners, and ► ◄ */
} Sign;

/*
 * Draws a sign round `face`, in the column beside it and the half row above and below it. Cells
 * that are one row high get the sides alone. Only blanks, blocks and thin lines are drawn over.
 * Draw the board first, then a tip or a lesson's mark, then the cursor.
 */
void cursor_draw(Canvas *canvas, const Grid *grid, Rect face, Sign sign);

/* The same for a face that goes on for half a row more, as a tile's edge does. */
void cursor_draw_on_tile(Canvas *canvas, const Grid *grid, Rect face, Sign sign);

/*
 * One cell's part of the sign round a shape, on a grid whose cells have a gap in their last column
 * and none between rows. It keeps to the cell's own rows, so it covers nothing of a neighbour's.
 */
void cursor_draw_part(Canvas *canvas, const Grid *grid, const CellSet *shape, Cell cell, Sign sign);

#endif
