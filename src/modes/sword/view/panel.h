/* sword's panels: the coming pieces, the player's life, the foes in play and the figures. */
#ifndef MODES_SWORD_VIEW_PANEL_H
#define MODES_SWORD_VIEW_PANEL_H

#include "ui/view/view.h"

void sword_draw_panel(Panel *panel, const Scene *scene);

/* A puzzle shows every piece to come, and has no wave or score. */
void sword_draw_puzzle_panel(Panel *panel, const Scene *scene);

#endif
