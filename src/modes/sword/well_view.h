/* sword's well on the screen: blocks, the landing ghost, units and the slash. */
#ifndef MODES_SWORD_WELL_VIEW_H
#define MODES_SWORD_WELL_VIEW_H

#include "modes/sword/rules.h"
#include "ui/view/view.h"

void well_draw_frame(Canvas *canvas, const Scene *scene);
void well_draw(Canvas *canvas, const Scene *scene);
void well_draw_block(Canvas *canvas, Rect area, Tile block);

/* Where the scene's tip would land the piece. */
Piece well_tipped_landing(const Scene *scene);

/* Whether two pieces put the same blocks on the same cells. */
bool well_same_blocks(const Piece *a, const Piece *b);

#endif
