/* sword's animations: the draw, and a foe's strike. */
#ifndef MODES_SWORD_VIEW_EFFECTS_H
#define MODES_SWORD_VIEW_EFFECTS_H

#include "modes/sword/view/foes.h"
#include "ui/view/view.h"

Timing effects_timing(const Event *event);

/* Draws a foe that the scene's event is cutting, or that is striking. False for any other. */
bool effects_draw_foe(Canvas *canvas, const Scene *scene, const Unit *unit, Outlook outlook);

/* Whatever flies over the well: the blade, bolts, figures, and the name of a boon or a trick. */
void effects_draw(Canvas *canvas, const Scene *scene);

bool effects_swing_sword(const Scene *scene);

/* Whether the blade has swept the block on `cell` away. */
bool effects_have_swept(const Scene *scene, Cell cell);

/* Whether a strike has reached the player. */
bool effects_show_wound(const Scene *scene);

#endif
