/*
 * The list of what a player has published, in their own folder. An entry that is on it but has gone
 * from the shared folder was taken down, and is not published again.
 */
#ifndef STORE_HOST_PUBLISHED_H
#define STORE_HOST_PUBLISHED_H

#include "store/host/entry_name.h"

/* Lines of text. The first has the shared folder's inode and the player's name. */
typedef struct {
    char text[16 * 1024];
} Published;

/* The list starts empty if the folder or the name has changed and the player has no entry. */
void published_load(const Store *store, bool has_entries, Published *list);

/* An empty list for the present folder. */
void published_begin(const Store *store, Published *list);

bool published_has(const Published *list, const Entry *entry);
void published_add(Published *list, const Entry *entry);
void published_save(const Store *store, const Published *list);

/* Lets everything be published again. */
void published_forget(const Store *store);

#endif
