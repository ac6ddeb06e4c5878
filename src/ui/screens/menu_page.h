/* What the menu shows, and how that is drawn in a window of any size. */
#ifndef UI_SCREENS_MENU_PAGE_H
#define UI_SCREENS_MENU_PAGE_H

#include "core/date.h"
#include "core/medal.h"
#include "ui/view/game_list.h"
#include "ui/view/showcase.h"

/* What can be chosen, from top to bottom. Game N is entry N. */
typedef enum {
    MENU_DAILY = -1,
    MENU_SCORES = MODE_COUNT,
    MENU_SETTINGS,
    MENU_HOST,
    MENU_ACCOUNT,
} MenuEntry;

enum { WAYS_MAX = 5 };

/* A click's item is its entry, but for these. Way W of game N is ITEM_WAYS + N * WAYS_MAX + W. */
enum { ITEM_DAILY = MENU_ACCOUNT + 1, ITEM_WAYS };

typedef struct {
    Label figure; /* "" if there is no result */
    Label aids;   /* "2 undos", or "" */
    Medal medal;
} MenuBest;

/* One way to play a game. The same way has the same place in every game. */
typedef struct {
    const char *name;    /* NULL if this game lacks it */
    const char *summary; /* NULL for the game's own */
    bool is_waiting;     /* a game of its own is unfinished */
    bool has_progress;
    Label progress; /* "12/60", or "" until it is known */
    bool has_best;  /* of its own, shown in place of the game's while the way is chosen */
    MenuBest best;
} MenuWay;

typedef struct {
    bool is_waiting, daily_is_done;
    MenuBest best;
    MenuWay ways[WAYS_MAX];
    Showcase showcase;
} MenuGame;

typedef struct {
    int entry, last_entry;
    int way;                     /* of the chosen game */
    const char *player, *arcade; /* on a play account, their names; else "" */
    Day today;
    int streak;
    MenuGame games[MODE_COUNT];
    GameList list;
    bool has_showcase; /* it takes a bot some milliseconds, so the first frame goes without */
} MenuPage;

static inline bool menu_is_on_game(const MenuPage *menu)
{
    return menu->entry >= 0 && menu->entry < MODE_COUNT;
}

void menu_page_draw(Canvas *canvas, MenuPage *menu, const Message *notice, const Hints *hints);

#endif
