/* sword's panel: the score, the player's life and the strikes to come, the next pieces and the
 * foes. */
#ifndef MODES_SWORD_VIEW_PANEL_H
#define MODES_SWORD_VIEW_PANEL_H

#include "ui/view/view.h"

/* A puzzle shows every piece to come, and has no wave or score. */
void sword_draw_panel(Panel *panel, const Scene *scene);

#endif
