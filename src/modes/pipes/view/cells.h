/* A board's cells: their sizes, the empty ones and the rocks. */
#ifndef MODES_PIPES_VIEW_CELLS_H
#define MODES_PIPES_VIEW_CELLS_H

#include "modes/pipes/view/art.h"
#include "ui/view/view.h"

enum { PIPES_SIZE_COUNT = 10 };

extern const CellSize pipes_sizes[PIPES_SIZE_COUNT];

/* Where a pipe that is joined to nothing lies in its cell. */
PipePlace pipes_place_in_cell(const Grid *grid, Cell cell);

/* A cell without the gap round it. */
Rect pipes_face_of(const Grid *grid, Cell cell);

/* The empty cells and the rocks and drains. A barred cell is a mere dot. */
void pipes_draw_cells(Canvas *canvas, const Scene *scene, const CellSet *barred);

#endif
