/* The whole board, as every form of pipes shows it. */
#ifndef MODES_PIPES_VIEW_BOARD_H
#define MODES_PIPES_VIEW_BOARD_H

#include "ui/view/view.h"

typedef struct {
    CellSet fixed;
    CellSet dry;    /* pipes that look dry even if the water reaches them */
    CellSet barred; /* empty cells that take no pipe for now */
    Tile in_hand;   /* shown under the cursor, if that is on an empty cell; or TILE_EMPTY */
    Sign cursor;
    void (*draw_on_cells)(Canvas *canvas, const Scene *scene); /* what pipes may cover; or NULL */
} PipesLooks;

void pipes_draw_board(Canvas *canvas, const Scene *scene, const PipesLooks *looks);

#endif
