/* sword's animations: the draw, and a foe's strike. */
#ifndef MODES_SWORD_EFFECTS_H
#define MODES_SWORD_EFFECTS_H

#include "ui/view/view.h"

Timing effects_timing(const Event *event);

/* Both draw the units too, over the well's floor and blocks. */
void effects_draw_cut(Canvas *canvas, const Scene *scene);
void effects_draw_strike(Canvas *canvas, const Scene *scene);

/* Whether the blade has swept the block on `cell` away. */
bool effects_have_swept(const Scene *scene, Cell cell);

/* Whether a strike has reached the player. */
bool effects_show_wound(const Scene *scene);

#endif
