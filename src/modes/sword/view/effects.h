/* sword's animations: the draw, and a foe's strike. */
#ifndef MODES_SWORD_VIEW_EFFECTS_H
#define MODES_SWORD_VIEW_EFFECTS_H

#include "ui/view/view.h"

Timing effects_timing(const Event *event);

/* Both draw the units too, over the well's floor and blocks. */
void effects_draw_cut(Canvas *canvas, const Scene *scene);
void effects_draw_strike(Canvas *canvas, const Scene *scene);

/* Whether the blade has swept the block on `cell` away. */
bool effects_have_swept(const Scene *scene, Cell cell);

/* Whether a strike has reached the player. */
bool effects_show_wound(const Scene *scene);

/* Whether a draw or a boon's blow is playing, for effects_draw_cut; and one that swings the sword.
 */
bool effects_show_blow(const Scene *scene);
bool effects_swing_sword(const Scene *scene);

/* Names the boon or the trick that is playing, over the units that it touches. */
void effects_draw_tags(Canvas *canvas, const Scene *scene);

#endif
