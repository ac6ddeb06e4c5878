/* What the store's tests stand on: a temporary host, its players, and quick games of pipes. */
#ifndef TESTS_STORE_SCENE_H
#define TESTS_STORE_SCENE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/text.h"
#include "modes/pipes/rules.h"
#include "store/files.h"
#include "store/history/stats.h"
#include "store/saves/save.h"

#define SCENE_TEST(test) cmocka_unit_test_setup_teardown(test, scene_set_up, scene_tear_down)

enum { SCENE_TEXT_SIZE = 16384, SCENE_CELLS = 16, FIRST_STRANGER = 61000 };
enum { SCENE_TODAY = 20261216 }; /* a Wednesday */

typedef struct {
    Path root;
    Store store; /* the user's own, with a shared folder */
    Day today;
} StoreScene;

extern StoreScene scene;

int scene_set_up(void **state);
int scene_tear_down(void **state);

/* A named player of a play account, or with NULL its guest. */
Store scene_hosted(const char *player);

/* Reads the past games afresh. The history is good until the next call. */
History *scene_history(const Store *store);

/* Does what the program does after a game. */
void scene_publish(const Store *store, Day today);

/* Skips the test unless it can become other users. */
void scene_need_root(void);

/* In a child: becomes that user, with a strict umask and a state folder of their own. */
void scene_become(uid_t user);

/*
 * Pipes laid in reading order, one every `pace` ms. Games on one seed score the same, so the
 * lower pace ranks higher.
 */
typedef struct {
    uint64_t seed;
    int pace;
    int size;      /* 0 for the default */
    bool is_daily; /* as versions 1 and 2 stored one */
    bool is_chosen;
} Script;

Setup script_setup(Script script);
Move script_move(Script script, uint32_t index);

/* Starts the game in `save`, with its first `count` moves. */
void script_begin(Script script, Save *save, Game *game, int count);
void script_continue(Script script, Save *save, Game *game, int count);

/* Plays it to its end and files it, as the program would. */
void script_play(Script script, const Store *store);

/* Writes the finished record to `path`, as a person might. */
void script_save(Script script, Path path);

/* The attempt that counts at that day's puzzle. */
Setup scene_daily(const Rules *rules, Day day);

/* Makes up to so many turns of a puzzle's shortest win, with a move every `pace` ms. */
void scene_solve(Save *save, Game *game, int pace, int turns);

/* Solves it and files it, after a `first` move that may be NULL. */
void scene_play_puzzle(const Store *store, Setup setup, int pace, const Move *first);

typedef struct {
    char text[SCENE_TEXT_SIZE];
} Contents;

Contents scene_read(Path path);
void scene_write(Path path, const char *text);
void scene_append(Path path, const char *text);
void scene_remove(Path path);

/* How many files match the pattern, and the first of them. */
int scene_count(Path pattern);
Path scene_find(Path pattern);

/* A pattern for entries in any account's folder: `rest` is such as "best/pipes/@ada". */
Path scene_entries(const char *rest);

/* Makes every write past `bytes` in a file fail, as on a full disk, until scene_free_disk. */
void scene_fill_disk(off_t bytes);
void scene_free_disk(void);

/* Another process. A failed assertion in it fails actor_finish. */
typedef struct {
    pid_t pid;
    int link;
} Actor;

/* Returns once the actor has reached actor_pause, or its end. */
Actor actor_start(void (*part)(int), int argument);

/* In the actor: waits for actor_resume or actor_finish. */
void actor_pause(void);

/* Lets it go on, without waiting; and waits for its next pause. */
void actor_resume(const Actor *actor);
void actor_await(const Actor *actor);

void actor_finish(Actor actor);
void actor_kill(Actor actor);

#endif
