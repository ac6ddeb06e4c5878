/* The board: its cells, the pipes in them, the water, and the pipe in hand. */
#ifndef MODES_PIPES_BOARD_VIEW_H
#define MODES_PIPES_BOARD_VIEW_H

#include "modes/pipes/art.h"
#include "ui/view/view.h"

enum { PIPES_SIZE_COUNT = 7 };

extern const CellSize pipes_sizes[PIPES_SIZE_COUNT];

/* The empty cells, and the source beside them. */
void pipes_draw_cells(Canvas *canvas, const Scene *scene);

/* The laid pipes, with as much water as has run. */
void pipes_draw_laid(Canvas *canvas, const Scene *scene);

/* On an empty cell the cursor is the ghost of `in_hand`. */
void pipes_draw_cursor(Canvas *canvas, const Scene *scene, Cell cell, Tile in_hand);

void pipes_draw_tip(Canvas *canvas, const Scene *scene, Cell cell, Tile pipe);

/* The pipes that the water has filled by this frame. */
int pipes_count_wet(const Scene *scene);

Timing pipes_flood_timing(const Event *event);

#endif
