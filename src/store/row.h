/* A line of a score table or of any other list of games. */
#ifndef STORE_ROW_H
#define STORE_ROW_H

#include "store/result.h"
#include "store/store.h"

enum { TABLE_SIZE = 10, FILE_NAME_SIZE = 256, RIVALS_WIDTH = 28 };

typedef struct {
    Result result;
    int place;                 /* from 1; a list of several tables starts again at each */
    char player[PLAYER_SIZE];  /* printable ASCII; "" for the player's own past games */
    char file[FILE_NAME_SIZE]; /* in games/, or a player's in the shared folder; "" if pruned */
    Label rivals;              /* in one of the player's own races */
    uid_t owner;               /* of that file in the shared folder */
    bool is_own;               /* whether that player is the viewer */
} Row;

typedef LIST_OF(Row) Rows;

bool rows_have_player(const Rows *rows, const char *name);

/* Opens its record for reading, or gives -1. */
int row_open_record(const Store *store, const Row *row);

#endif
