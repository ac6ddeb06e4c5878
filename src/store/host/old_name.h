/*
 * Versions 1 and 2 kept every entry at the top of the shared folder, under a name of this form:
 *
 *     MODE.TABLE.OWNER.@PLAYER.N-N-N-N[-climb=yes].FIGURE.UNDOS.TIME.RANDOM.qdr
 *
 * TABLE is "best", "live" or a day, and the Ns are the options. Only its owner can move such a
 * file, and some never come back, so readers still know the names.
 */
#ifndef STORE_HOST_OLD_NAME_H
#define STORE_HOST_OLD_NAME_H

#include "store/row.h"

typedef struct {
    uid_t owner;
    char player[PLAYER_NAME_MAX + 1];
    bool is_feed;
    Day day;       /* 0 unless it is a daily's */
    Result stated; /* only what ranking needs */
} OldName;

bool old_name_parse(const char *name, OldName *old);

#endif
