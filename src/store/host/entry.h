/*
 * One file of the shared folder. Its first line repeats its name, so that a hard link cannot pass
 * it off as another. It is private until it is whole, and then readable by all.
 */
#ifndef STORE_HOST_ENTRY_H
#define STORE_HOST_ENTRY_H

#include "store/files.h"
#include "store/host/entry_name.h"
#include "store/row.h"

typedef LIST_OF(Entry) Entries;

/* The entries whose names contain `part`, by their names alone. */
Entries entries_find(const Store *store, const char *part);

/* The same one at a time, where a list of them all would take too much memory. */
typedef void EntryVisitor(const Entry *entry, void *context);
void entries_visit(const Store *store, const char *part, EntryVisitor *visit, void *context);

/* Those of one of this account's players, whatever UID their names give. */
Entries entries_of_player(const Store *store, const char *player);

Path entry_path(const Store *store, const Entry *entry);

/* Whether it is by the store's own player. */
bool entry_is_own(const Store *store, const Entry *entry);

/* Opens it if it is a whole regular file of a fair size, with the owner and name that it states. */
int entry_open(const Store *store, const Entry *entry, struct stat *status);

/* Names the entry and makes it a copy of `record`. It is held until the result is closed. */
int entry_create(const Store *store, Entry *entry, int record);

void entry_remove(const Store *store, const Entry *entry);

/* A row for `result`, which the entry's record gave. */
Row entry_row(const Store *store, const Entry *entry, const Result *result);

#endif
