/* What the scores screen shows, and how that is drawn. */
#ifndef UI_SCREENS_SCORES_PAGE_H
#define UI_SCREENS_SCORES_PAGE_H

#include "ui/draw/widgets.h"
#include "ui/view/score_columns.h"

typedef enum { SHEET_BEST, SHEET_CLIMBS, SHEET_DAILIES, SHEET_RECENT, SHEET_COUNT } Sheet;

/* A row of a table, or the heading above one. */
typedef struct {
    bool is_heading;
    Label heading;
    ScoreTable table;
    Row row;
} SheetLine;

typedef struct {
    int mode;
    Sheet sheet;
    size_t played;
    int medals[MEDAL_GOLD + 1]; /* how many of each */
    int puzzles, puzzles_solved;
    Rows chart;
    LIST_OF(SheetLine) lines;
    List list;
} ScoresPage;

/* A click on a game is ACTION_RIGHT of its number, and one on a sheet ACTION_SPECIAL. */
void scores_page_draw(Canvas *canvas, ScoresPage *page, const Message *notice, const Hints *hints);

#endif
