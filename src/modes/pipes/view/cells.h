/* A board's cells: their sizes, the empty ones, rocks, the cursor and a tip. */
#ifndef MODES_PIPES_VIEW_CELLS_H
#define MODES_PIPES_VIEW_CELLS_H

#include "modes/pipes/view/art.h"
#include "ui/view/view.h"

enum { PIPES_SIZE_COUNT = 7 };

extern const CellSize pipes_sizes[PIPES_SIZE_COUNT];

/* Where a pipe that is joined to nothing lies in its cell. */
PipePlace pipes_place_in_cell(const Grid *grid, Cell cell);

/* The empty cells, the rocks and the source. */
void pipes_draw_cells(Canvas *canvas, const Scene *scene);

/* Just beyond the reach of its arms. */
void pipes_draw_brackets(Canvas *canvas, const PipePlace *place, Ink ink);

/* On an empty cell the cursor is the ghost of `in_hand`. */
void pipes_draw_cursor(Canvas *canvas, const Scene *scene, Cell cell, Tile in_hand);

/* Marks a cell, with the ghost of `pipe` unless that is TILE_EMPTY. */
void pipes_draw_tip(Canvas *canvas, const Scene *scene, Cell cell, Tile pipe);

#endif
