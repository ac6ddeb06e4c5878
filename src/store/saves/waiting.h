/* Dealing with whatever waits in a slot: a game to go on with or to displace, or a damaged file. */
#ifndef STORE_SAVES_WAITING_H
#define STORE_SAVES_WAITING_H

#include "core/game.h"
#include "store/saves/save_file.h"

typedef enum {
    WAITING_NONE,      /* the slot is now empty */
    WAITING_TAKEN,     /* this process holds an unfinished game */
    WAITING_DISPLACED, /* an unfinished game has gone to games/ */
    WAITING_STUCK,     /* the file can be neither written nor moved; errno says why */
} Waiting;

/*
 * Takes over file->path and replays it; `game` needs freeing after WAITING_TAKEN. An ended game is
 * filed instead, and a damaged file is set aside with a sentence added to `notice`.
 */
Waiting waiting_take(const Store *store, const Rules *rules, SaveFile *file, Game *game,
                     char notice[NOTICE_SIZE]);

/* Empties the slot in the same way, filing an unfinished game too. */
Waiting waiting_displace(const Store *store, const Rules *rules, SaveFile *file,
                         char notice[NOTICE_SIZE]);

/* Moves a held file to games/. That is one rename, so a game is never in both places or neither. */
bool waiting_file_away(const Store *store, const Rules *rules, const SaveFile *file);

#endif
