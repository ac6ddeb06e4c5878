/* A throwaway home. Commands start in it, and a path that is not absolute is taken from it. */
#ifndef HARNESS_SANDBOX_H
#define HARNESS_SANDBOX_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "harness/harness.h"

#define SANDBOX_STATE "state/quadrille"
#define SANDBOX_CONFIG "config/quadrille/config"
#define SANDBOX_CLOCK_VARIABLE "SANDBOX_CLOCK"

typedef struct {
    int64_t date_offset; /* seconds that are added to time() */
    int64_t stopped_at;  /* what instant_now() says, or 0 while it runs */
} SandboxClock;

typedef struct {
    const char *home;       /* HOME, with XDG_STATE_HOME at state/ and XDG_CONFIG_HOME at config/ */
    const char *shared;     /* QUADRILLE_SHARED, which exists only after sandbox_make_shared */
    const char *program;    /* quadrille, where this user can reach it */
    const char *clock_file; /* holds `clock`, once a test has set the date or stopped the clock */
    SandboxClock clock;
    uid_t user;
} Sandbox;

typedef struct {
    int count;
    const char **paths; /* absolute, in order of name */
} Listing;

Sandbox *sandbox_new(void);

/* Another home with the same shared folder. Only root can name a `user` other than itself. */
Sandbox *sandbox_new_neighbour(const Sandbox *box, uid_t user);

/* Makes the shared folder as an administrator would: sticky, and writable by all. */
void sandbox_make_shared(const Sandbox *box);

/*
 * Sets what time() says in this sandbox, such as "2026-12-25T23:58:00Z", and lets it run on. The
 * first call must come before a command starts; later ones reach it as it runs. Files' times and
 * clock_gettime stay true, and a neighbour has a date of its own.
 */
void sandbox_set_date(Sandbox *box, const char *date);

/*
 * Stops instant_now() for the commands that start from now on. It then moves only when the test
 * says, so a busy machine cannot change the gaps between keys, and a long wait takes no time. A
 * running program sees the new time when it next wakes, as it does for any key.
 */
void sandbox_stop_clock(Sandbox *box);
void sandbox_advance_clock(Sandbox *box, int milliseconds);

const char *sandbox_path(const Sandbox *box, const char *path);
bool sandbox_has(const Sandbox *box, const char *path);

/* A whole file, with a NUL after it. It must exist. */
char *sandbox_read(const Sandbox *box, const char *path);

/* These make the folders on the way. */
void sandbox_write(const Sandbox *box, const char *path, const char *text);
void sandbox_write_bytes(const Sandbox *box, const char *path, const void *bytes, size_t size);

/* What matches a shell pattern, such as SANDBOX_STATE "/games/[0-9]*.qdr". */
Listing sandbox_list(const Sandbox *box, const char *pattern);

#endif
