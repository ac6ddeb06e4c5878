/* The lobby, and watching the races that begin there. */
#ifndef UI_SCREENS_LOBBY_H
#define UI_SCREENS_LOBBY_H

#include "store/row.h"
#include "ui/loop.h"

/*
 * The lobby, and race after race. With no shared folder, there are only bots and ghosts. Returns
 * whether the player goes on waiting, and has left to play something else meanwhile.
 */
bool lobby_screen(Ui *ui, const Rules *rules, bool is_ready);

static inline bool race_watch_has(const Row *row)
{
    return row->result.race_line > 0;
}

/* Follows the race of a row of room_add_racers to its podium. */
void race_watch_screen(Ui *ui, const Row *row);

#endif
