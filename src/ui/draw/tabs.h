/* A row of names, of which one is chosen. It scrolls if they do not all fit. */
#ifndef UI_DRAW_TABS_H
#define UI_DRAW_TABS_H

#include "ui/draw/canvas.h"

typedef struct {
    const char *const *names;
    int count, chosen;
    Action action; /* of a click, whose item is the tab's number plus first_item */
    int first_item;
    bool is_idle; /* the arrow keys are busy elsewhere, so the chosen name is only bold */
} Tabs;

Style tabs_chosen_style(bool is_idle);

/* Returns the column at which the chosen tab begins. */
int tabs_draw(Canvas *canvas, Rect line, const Tabs *tabs);

#endif
