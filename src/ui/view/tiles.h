/* Square tiles that flash, fall and join into groups, for the games that are played with them. */
#ifndef UI_VIEW_TILES_H
#define UI_VIEW_TILES_H

#include "ui/view/view.h"

enum { TILE_SIZE_COUNT = 6, TILE_SMALL_SIZE = 4 };

extern const CellSize tile_sizes[TILE_SIZE_COUNT];

typedef enum { FACE_GEM, FACE_DIGIT } TileFace;

typedef enum {
    TILE_RESTING,
    TILE_JOINED, /* one of the group under the cursor */
    TILE_LIT,    /* held, tipped or about to go */
} TileMood;

/* `cell` is as grid_cell gives it: its first column is the gap before the tile. */
void tile_draw(Canvas *canvas, Rect cell, TileFace face, Tile tile, TileMood mood);

/* A few tiles side by side, given as digits. */
void tiles_draw_row(Canvas *canvas, int x, int y, TileFace face, const char *tiles);

/*
 * The board, and the frame of any clearing, falling or dealing. `group`, which may be NULL, is
 * drawn as one piece.
 */
void tiles_draw_board(Canvas *canvas, const Scene *scene, TileFace face, const CellSet *group);

void tiles_draw_cursor(Canvas *canvas, const Grid *grid, Cell cell);

/* A word on a small plate, centred on a point but kept over the board. */
void tiles_draw_tag(Canvas *canvas, const Grid *grid, int x, int y, Ink ground, const char *text);

/* For the events that tiles_draw_board animates, and a level's banner. */
Timing tiles_timing(const Event *event);

#endif
