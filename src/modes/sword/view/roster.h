/* The panel's list of the kinds of foe in play, with what each one's strike takes. */
#ifndef MODES_SWORD_VIEW_ROSTER_H
#define MODES_SWORD_VIEW_ROSTER_H

#include "modes/sword/army.h"
#include "ui/view/panel.h"

/* With sprites if there is room for them, and in two columns if there is not a line for each. */
void roster_draw(Panel *panel, const Army *army);

#endif
