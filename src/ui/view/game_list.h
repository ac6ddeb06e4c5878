/* The games as a scrolling list of pictures, with a frame around the chosen one. */
#ifndef UI_VIEW_GAME_LIST_H
#define UI_VIEW_GAME_LIST_H

#include "ui/view/view.h"

typedef struct {
    Rect area;
    int lines;    /* that each game takes, at least ICON_HEIGHT */
    int selected; /* no game is chosen if this is out of range */
    int top;      /* the first game in sight; keep it from frame to frame */

    /* game_list_draw fills these in. */
    int end, pitch;
} GameList;

/* The rows in which every game shows, with `gap` blank ones between. */
static inline int game_list_height(int lines, int gap)
{
    return MODE_COUNT * (lines + gap) - gap + 2;
}

/* Draws the pictures and the names. A click on game N is ACTION_SELECT of item N. */
void game_list_draw(Canvas *canvas, GameList *list);

/* The place beside the picture of a game in sight. Its name takes GAME_NAME_WIDTH of the top row.
 */
Rect game_list_words(const GameList *list, int index);

enum { GAME_NAME_WIDTH = 9 };

#endif
