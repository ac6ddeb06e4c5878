/*
 * One file of the shared folder: a record, under a name that says what it claims to be.
 *
 *     MODE.BOARD.OWNER.@PLAYER.OPTIONS.FIGURE.UNDOS.TIME.RANDOM.qdr
 *
 * BOARD is "best", "live" or a day. The random part keeps anyone from taking a name first. The
 * file's first line repeats its name, so a hard link cannot put words in its owner's mouth. It is
 * private until it is whole, and then readable by all.
 */
#ifndef STORE_ENTRY_H
#define STORE_ENTRY_H

#include "store/files.h"
#include "store/result.h"

enum { ENTRY_NAME_SIZE = 160 };

typedef enum { ENTRY_BEST, ENTRY_DAILY, ENTRY_LIVE } EntryKind;

typedef struct {
    const Rules *rules;
    EntryKind kind;
    Day day; /* for ENTRY_DAILY, else 0 */
    uid_t owner;
    char player[PLAYER_NAME_MAX + 1]; /* "" unless the owner is a play account */
    int options[OPTIONS_MAX];
    uint64_t figure; /* the score or the moves; for ENTRY_LIVE, the process */
    uint32_t undos;
    PlayTime time;
    char name[ENTRY_NAME_SIZE];
} Entry;

/* All zeroes is an empty list. */
typedef struct {
    Entry *items;
    size_t count, capacity;
} Entries;

/* The entry that the store's player would make of `result`. It has no name yet. */
Entry entry_for(const Store *store, EntryKind kind, const Result *result);

bool entry_parse(const char *name, Entry *entry);

/* Negative if `a` claims to rank above `b`. */
int entry_compare(const Entry *a, const Entry *b);

/* Whether it is a feed of this process, which would lose its lock by opening and closing it. */
bool entry_is_own_feed(const Entry *entry);

/* Opens it if it is a whole regular file of a fair size, by the owner and name that it claims. */
int entry_open(const Store *store, const Entry *entry, struct stat *status);

/* Whether the owner's process still holds the open entry. */
bool entry_is_held(int fd);

/* Names the entry and makes it a copy of `record`. It is held until the result is closed. */
int entry_create(const Store *store, Entry *entry, int record);

void entry_remove(const Store *store, const Entry *entry);

/* Gives the result of an entry's record its player and name. */
void entry_label(const Entry *entry, Result *result);

/* The entries whose names contain `part`, by their names alone. */
void entries_find(const Store *store, const char *part, Entries *entries);

void entries_add(Entries *entries, const Entry *entry);
void entries_sort(Entries *entries, int (*compare)(const void *, const void *));
void entries_free(Entries *entries);

#endif
