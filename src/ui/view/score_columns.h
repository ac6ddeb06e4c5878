/*
 * The columns of every table of scores: what each one says, and which layouts have it. A screen or
 * a printed sheet asks for a line of fields, and only has to write them out.
 */
#ifndef UI_VIEW_SCORE_COLUMNS_H
#define UI_VIEW_SCORE_COLUMNS_H

#include "store/row.h"
#include "ui/draw/canvas.h"

typedef enum {
    SCORES_BEST,
    SCORES_DAILY,
    SCORES_RECENT,
    SCORES_PLAYED, /* only a count: its one row has rules and options, but no result */
} ScoreKind;

typedef struct {
    ScoreKind kind;
    bool is_hosts;
    bool has_ranks; /* it is of the best climbs with a summit, each with a second line for its boons
                     */
    size_t played;  /* for SCORES_PLAYED */
} ScoreTable;

typedef enum {
    SCORE_LAYOUT_WIDE,
    SCORE_LAYOUT_NARROW,
    SCORE_LAYOUT_PRINTED, /* for people, in ASCII */
    SCORE_LAYOUT_WEB,
    SCORE_LAYOUT_TABS, /* for programs: every line has every column */
} ScoreLayout;

enum { SCORE_FIELDS_MAX = 24 };

typedef struct {
    Label label; /* may be "" */
    int width;   /* as for printf, so negative to align left */
    Style style;
} ScoreField;

typedef struct {
    int count;
    ScoreField fields[SCORE_FIELDS_MAX];
} ScoreLine;

/* Whether its rows are in order of rank. */
static inline bool score_table_has_places(ScoreTable table)
{
    return table.kind == SCORES_BEST || table.is_hosts;
}

/* The fields of `row`, or with NULL the headings. */
ScoreLine score_line(ScoreLayout layout, ScoreTable table, const Row *row);

#endif
