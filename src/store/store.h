/* Where a player's files are. Opening a store reads the environment and creates nothing. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

enum { PATH_SIZE = 1024, PLAYER_SIZE = 64, PLAYER_NAME_MAX = 20, NOTICE_SIZE = 320 };

/* A path is "" where there is no such place. */
typedef struct {
    char state[PATH_SIZE];    /* holds current/ and games/ */
    char config[PATH_SIZE];   /* the settings file */
    char shared[PATH_SIZE];   /* the host's folder, if the administrator has made it */
    char account[PATH_SIZE];  /* a play account's own folder, which holds players/ */
    char seats[PATH_SIZE];    /* the file in which a play account counts its players */
    char player[PLAYER_SIZE]; /* a play account's named player */
    const char *error;        /* why a user has no state folder, or NULL */
    bool is_hosted;           /* a play account: disk use is bounded, and no path is ever shown */

    const char *shared_error; /* why the shared folder that was asked for is of no use, or NULL */
    bool is_arcade;           /* only one account can write there, so every file is that one's */
    uid_t keeper;             /* that account */

    bool is_by_key;     /* players sign themselves up; see arcade/ */
    int64_t disk_limit; /* for all of the account's players together, in bytes; 0 is none */
    bool is_full;       /* there is no room for another game of this player's; see disk.h */
} Store;

/* The user's own files. */
void store_open(Store *store);

/* Those of a play account's `player`. A guest, NULL, has no state and no config. */
void store_open_hosted(Store *store, const char *player);

/* Turns a play account's store to another player, or with NULL to a guest. */
void store_set_player(Store *store, const char *player);

/* Whether `name` is 1 to PLAYER_NAME_MAX of a-z, 0-9, _ and -. */
bool store_is_player_name(const char *name);

static inline bool store_is_guest(const Store *store)
{
    return store->is_hosted && !*store->player;
}

/* Whether this mode's lesson has been offered before, and noting that it now has. */
bool store_lesson_was_offered(const Store *store, const char *mode);
void store_note_lesson_offered(const Store *store, const char *mode);

#endif
