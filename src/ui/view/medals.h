/* How medals look. Each has its own number of full pips, so that it needs no colour. */
#ifndef UI_VIEW_MEDALS_H
#define UI_VIEW_MEDALS_H

#include "core/medal.h"
#include "ui/draw/canvas.h"

/* "●●○" for silver, and "○○○" for none. */
const char *medal_pips(Medal medal);

/* For writing in its colour, and for writing on it. */
Style medal_style(Medal medal);
Style medal_band(Medal medal);

/* The pips and the name, or nothing for no medal. Returns the column after them. */
int medal_draw(Canvas *canvas, int x, int y, Medal medal, bool has_name);

/* What it takes: "at 4000", or "in 8 moves". */
Label medal_terms(const Rules *rules, const int options[OPTIONS_MAX], Medal medal);

#endif
