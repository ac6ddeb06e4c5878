/* What the pages of a climb show of sword's. */
#ifndef MODES_SWORD_CLIMB_VIEW_H
#define MODES_SWORD_CLIMB_VIEW_H

#include "modes/sword/climb/tables.h"
#include "ui/view/view.h"

extern const Sprite sword_boon_pictures[SWORD_BOON_COUNT], sword_boss_faces[SWORD_BOSS_COUNT];
extern const Ink sword_family_inks[];

Label sword_reserve(const State *state);

#endif
