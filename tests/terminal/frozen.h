/*
 * The folders of tests/release, copied into a sandbox. These checks look for a record by what it
 * holds and never by its path, so that a later release is free to move it.
 */
#ifndef TERMINAL_FROZEN_H
#define TERMINAL_FROZEN_H

#include "harness/fixture.h"

typedef struct {
    const char *folder; /* such as "tests/release/format-1" */
    const char *now;    /* the date on which the copy is opened */
    time_t file_time;   /* what the release's index takes every file's time to be */
} Release;

typedef struct {
    const Release *release;
    const Sandbox *box;
} Frozen;

/* shared/ becomes the sandbox's shared folder, and all else goes in its home. */
Frozen frozen_unpack(Sandbox *box, const Release *release);

/* A file as the release wrote it, with this user in the place of the one who played. */
const char *frozen_read(Frozen frozen, const char *path);

/* What `verify` now prints for the record that was at `path`, wherever that record has gone. */
const char *frozen_verify(Frozen frozen, const char *path);

/* Presses `keys` until the record that was at `path` has gone on, and then hangs up. */
void frozen_play_on(Frozen frozen, const Launch *launch, const char *path, const char *keys);

/* The same until the game has ended. */
void frozen_finish(Frozen frozen, const Launch *launch, const char *path, const char *keys);

/* Every record is still there, though it may have moved or grown, and no config has changed. */
void frozen_assert_nothing_is_lost(Frozen frozen);

/* The rows of printed/NAME in their order, though a later release may add columns at the end. */
void frozen_assert_scores(Frozen frozen, const Launch *launch, const char *name);

/* What a command prints. It must succeed and complain of nothing. */
const char *frozen_output(Frozen frozen, const Launch *launch);

/* `pattern` is an extended regular expression. */
bool frozen_matches(const char *text, const char *pattern);
void frozen_wait_for_match(Pty *pty, const char *pattern);

#endif
