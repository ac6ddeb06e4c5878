/*
 * The puzzles that a player is making, as drafts/MODE-NUMBER. Each is one short line of a fixed
 * length, so an edit is saved by one write over it.
 */
#ifndef STORE_DRAFTS_H
#define STORE_DRAFTS_H

#include "store/files.h"

enum { DRAFTS_MAX = 20 }; /* for each mode, numbered from 1 */

typedef struct {
    const Store *store;
    const char *mode;
    Path path;
    int fd; /* -1 until a new draft is first saved */
} DraftFile;

Path draft_path(const Store *store, const char *mode, int number);

/* The lowest number that no draft has, or 0. */
int draft_free_number(const Store *store, const char *mode);

/*
 * Holds a draft, or with number 0 prepares for a new one. A draft that another process holds is
 * left to it, and this one goes on in a copy.
 */
DraftFile draft_hold(const Store *store, const char *mode, int number);

bool draft_save(DraftFile *file, const char *line);

#endif
