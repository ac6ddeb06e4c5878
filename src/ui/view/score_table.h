/* The lines of a table of results. A narrow one leaves some columns out. */
#ifndef UI_VIEW_SCORE_TABLE_H
#define UI_VIEW_SCORE_TABLE_H

#include "ui/view/score_columns.h"

/* Draws `row`, or with NULL the headings. */
void score_table_draw_line(Canvas *canvas, ScoreTable table, const Row *row, Rect area);

#endif
