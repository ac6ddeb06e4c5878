/* What the players page lists under each of its tabs, and what one player's page lists. */
#ifndef UI_HOST_LINES_H
#define UI_HOST_LINES_H

#include "store/host/news.h"
#include "store/host/standings.h"
#include "ui/loop.h"

typedef enum { TAB_ON, TAB_NEWS, TAB_SEASON, TAB_PUZZLES, TAB_COUNT } PlayersTab;

/* By what choosing the line does. Only the first two cannot be chosen. */
typedef enum {
    LINE_HEADING,
    LINE_REMARK,
    LINE_PERSON,
    LINE_LIVE,
    LINE_NEWS,
    LINE_BEST,
    LINE_PUZZLE,
} LineKind;

/* Any part may be missing. They are in the order in which they are drawn. */
typedef struct {
    LineKind kind;
    int place;
    Label name, words;
    Medal medal;
    int medals[MEDAL_GOLD + 1];
    bool has_medals;
    Label aside;
    Message details; /* shown while the line is chosen */
    Row row;         /* the person, and any game of theirs */
    Deed deed;
} PlayerLine;

typedef LIST_OF(PlayerLine) PlayerLines;

/* Both need the history to be ready. */
PlayerLines lines_of_tab(Ui *ui, PlayersTab tab);
PlayerLines lines_of_player(const Ui *ui, const char *name);

#endif
