/* How the players page is drawn, and one player's. */
#ifndef UI_SCREENS_PLAYERS_PAGE_H
#define UI_SCREENS_PLAYERS_PAGE_H

#include "ui/host/lines.h"

typedef struct {
    const char *player; /* whose page it is; with NULL it is everyone's, and has tabs */
    PlayersTab tab;
    PlayerLines lines;
    List list;
    Board board; /* of the chosen puzzle */
} PlayersPage;

/* NULL if no line can be chosen. */
static inline const PlayerLine *players_chosen(const PlayersPage *page)
{
    const PlayerLine *line = &page->lines.items[page->list.selected];

    return line->kind > LINE_REMARK ? line : NULL;
}

/* A click on a tab is ACTION_RIGHT of its number. */
void players_page_draw(Canvas *canvas, PlayersPage *page, const Message *notice,
                       const Hints *hints);

#endif
