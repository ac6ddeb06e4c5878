/* sword's blocks and pieces: solid, as an outline, and in miniature. */
#ifndef MODES_SWORD_VIEW_BLOCKS_H
#define MODES_SWORD_VIEW_BLOCKS_H

#include "modes/sword/piece.h"
#include "ui/view/grid.h"

/* A block flashes as it lands, and then is a darker glaze through which a unit shows. */
typedef enum { BLOCK_IN_PLAY, BLOCK_LANDING, BLOCK_LOCKED } BlockLook;

void block_draw(Canvas *canvas, Rect cell, Tile block, BlockLook look);

void piece_draw(Canvas *canvas, const Grid *grid, const Piece *piece);

/* Both draw only on bare ground, so call them after the locked blocks and before the units. */
void piece_draw_outline(Canvas *canvas, const Grid *grid, const Piece *piece, Ink ink);
void piece_draw_shading(Canvas *canvas, const Grid *grid, const Piece *piece);

/* A line to a row, and `scale` characters to a column. */
void piece_draw_small(Canvas *canvas, int x, int y, const Piece *piece, int scale);

/* The block that the piece has on `cell`, or TILE_EMPTY. */
Tile piece_block_at(const Piece *piece, Cell cell);

#endif
