/* Races against other people on the host. */
#ifndef UI_SCREENS_LOBBY_H
#define UI_SCREENS_LOBBY_H

#include "store/row.h"
#include "ui/loop.h"

/* The lobby, and race after race. `room` is "" for the open one. With no shared folder, it offers
 * the bots. */
void lobby_screen(Ui *ui, const Rules *rules, const char *room);

/* Adds a row for each person who is in an open room's race. */
void race_watch_list(const Store *store, Rows *rows);

bool race_watch_has(const Row *row);

/* Follows the race of such a row to its podium. */
void race_watch_screen(Ui *ui, const Row *row);

#endif
