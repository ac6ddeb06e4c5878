/*
 * The name of a file in the shared folder, which says what result its record should give:
 *
 *     MODE.TABLE.OWNER.@PLAYER.OPTIONS.FIGURE.UNDOS.TIME.RANDOM.qdr
 *
 * TABLE is "best", "live" or a day. OPTIONS is always four numbers, for those of format 1, and then
 * -NAME=VALUE for each later option that is not at its default. So a new option renames nothing,
 * and a release that does not know it passes the entry over. A climb's first is -climb=yes. RANDOM
 * keeps anyone from taking a name first.
 */
#ifndef STORE_HOST_ENTRY_NAME_H
#define STORE_HOST_ENTRY_NAME_H

#include <sys/types.h>

#include "store/result.h"
#include "store/store.h"

enum { ENTRY_NAME_SIZE = 200 };

typedef enum { ENTRY_BEST, ENTRY_DAILY, ENTRY_LIVE } EntryKind;

typedef struct {
    EntryKind kind;
    Day day; /* for ENTRY_DAILY, else 0 */
    uid_t owner;
    char player[PLAYER_NAME_MAX + 1]; /* "" unless the owner is a play account */
    Result stated;                    /* only the rules, the options and what ranking needs */
    uint64_t process;                 /* for ENTRY_LIVE, in the place of FIGURE */
    char name[ENTRY_NAME_SIZE];
} Entry;

/* The entry that the store's player would make of `result`. It has no name yet. */
Entry entry_for(const Store *store, EntryKind kind, const Result *result);

/* Sets entry->name, with XXXXXX for the random part. */
void entry_format_name(Entry *entry);

bool entry_parse_name(const char *name, Entry *entry);

/* Reads the OPTIONS part, cutting `text` up. */
bool entry_parse_options(const Rules *rules, char *text, int options[OPTIONS_MAX]);

#endif
