/* The lines of a table of results. A narrow one leaves some columns out. */
#ifndef UI_VIEW_SCORE_TABLE_H
#define UI_VIEW_SCORE_TABLE_H

#include "store/row.h"
#include "ui/draw/canvas.h"

typedef struct {
    bool has_places, has_players;
} ScoreTable;

void score_table_draw_headings(Canvas *canvas, ScoreTable table, Rect line);
void score_table_draw_row(Canvas *canvas, ScoreTable table, const Row *row, Rect line);

#endif
