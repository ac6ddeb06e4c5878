/*
 * The unfinished games, which wait in current/. Each file's header says what it is; its name only
 * starts with its mode. A file from a newer release is left alone.
 */
#ifndef STORE_SAVES_WAITING_H
#define STORE_SAVES_WAITING_H

#include "store/result.h"
#include "store/saves/save_file.h"

enum { WAITING_MAX = 20 }; /* for each mode */

typedef struct {
    Path path;
    Setup setup;
    Kind kind;
    Result result; /* so far */
    int level;     /* of a climb */
    bool is_begun; /* the player has done something in it */
    bool can_rank;
    struct timespec played_at;
} WaitingGame;

typedef LIST_OF(WaitingGame) WaitingGames;

/*
 * Those of one mode in every form, or with NULL of all modes, the latest played first. On the way
 * it files any game that has ended, and any race whose time is up. With a `notice`, it also sets
 * damaged files aside and says so.
 */
WaitingGames waiting_list(const Store *store, const Rules *mode, char *notice);

/* The latest race of that mode, or with NULL of any, that names its rivals and can be rejoined. */
bool waiting_race(const Store *store, const Rules *mode, Setup *setup);

/* Replays a waiting game without taking it. `moves` may be NULL. If false, nothing needs freeing.
 */
bool waiting_read(const Path *path, Game *game, MoveList *moves);

/* Takes over file->path and replays it. False, with errno and nothing to free, if it cannot. */
bool waiting_take(SaveFile *file, Game *game);

/* A name in current/ that no file has. */
Path waiting_new_path(const Store *store, const Setup *setup);

/* Moves a held file to the past games by one rename, so it is never in both places or neither. */
bool waiting_file_away(const Store *store, const Setup *setup, const SaveFile *file);

/* Files the game unfinished. One in which nothing was done is removed. */
bool waiting_give_up(const Store *store, const WaitingGame *waiting);

/* Before a game begins: removes the mode's games in which nothing was done, and an earlier race. */
void waiting_make_way(const Store *store, const Setup *setup);

/* Files the oldest of the mode's games while over WAITING_MAX wait, and says so in `notice`. */
void waiting_keep_limit(const Store *store, const Rules *mode, char notice[NOTICE_SIZE]);

#endif
