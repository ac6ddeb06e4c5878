/* What the menu shows, and how that is drawn in a window of any size. */
#ifndef UI_SCREENS_MENU_PAGE_H
#define UI_SCREENS_MENU_PAGE_H

#include "core/date.h"
#include "core/medal.h"
#include "ui/host/company.h"
#include "ui/view/game_list.h"
#include "ui/view/showcase.h"

/* What can be chosen, from top to bottom. Game N is entry N. */
typedef enum {
    MENU_DAILY = -2,
    MENU_CONTINUE,
    MENU_SCORES = MODE_COUNT,
    MENU_SETTINGS,
    MENU_HOST,
    MENU_ACCOUNT,
} MenuEntry;

enum { WAYS_MAX = 5 };

/* A click's item is its entry, but for these. A way or a waiting game adds its own number. */
enum { ITEM_DAILY = MENU_ACCOUNT + 1, ITEM_WAYS, ITEM_WAITING = ITEM_WAYS + WAYS_MAX };

/* One way to play a game. */
typedef struct {
    const char *name;
    Label summary;
    Label best; /* or "" */
    Medal medal;
} MenuWay;

typedef struct {
    int way_count;
    MenuWay ways[WAYS_MAX];
    bool daily_is_done;
    Medal daily_medal;
    Showcase showcase;
} MenuGame;

typedef struct {
    Label name, details;
    int mode;
} MenuWaiting;

typedef struct {
    int entry, last_entry;
    int choice;                  /* among the chosen game's ways, or the waiting games */
    const char *player, *arcade; /* on a play account, their names; else "" */
    Day today;
    int streak;
    MenuGame games[MODE_COUNT];
    LIST_OF(MenuWaiting) waiting; /* the latest played first */
    Company company;
    GameList list;
    bool has_showcase; /* it takes a bot some milliseconds, so the first frame goes without */
} MenuPage;

static inline bool menu_is_on_game(const MenuPage *menu)
{
    return menu->entry >= 0 && menu->entry < MODE_COUNT;
}

void menu_page_draw(Canvas *canvas, MenuPage *menu, const Message *notice, const Hints *hints);

#endif
