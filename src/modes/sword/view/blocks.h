/* sword's blocks, and its pieces: in play, where they would land, and in miniature. */
#ifndef MODES_SWORD_VIEW_BLOCKS_H
#define MODES_SWORD_VIEW_BLOCKS_H

#include "modes/sword/army.h"
#include "modes/sword/piece.h"
#include "ui/view/cursor.h"

/* A cell without the gap at its right. */
Rect block_face(const Grid *grid, Cell cell);

/* INK_PLAIN for no block. */
Ink block_ink(Tile block);

void block_draw(Canvas *canvas, Rect face, Tile block);

void piece_draw(Canvas *canvas, const Grid *grid, const Piece *piece);

/* Where a piece would land, under the cursor; and where a tip or a lesson would have it. */
void piece_draw_landing(Canvas *canvas, const Grid *grid, const Piece *piece);
void piece_draw_mark(Canvas *canvas, const Grid *grid, const Piece *piece, Sign sign);

/* A line to a row, and `scale` characters to a column. A piece taller than `area` lies down. */
void piece_draw_small(Canvas *canvas, Rect area, Piece piece, int scale);

/* The block that the piece has on `cell`, or TILE_EMPTY. */
Tile piece_block_at(const Piece *piece, Cell cell);

#endif
