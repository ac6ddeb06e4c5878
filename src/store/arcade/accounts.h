/*
 * Whose key is whose. In the play account's folder:
 *
 *     players/NAME/keys     the player's keys, one a line
 *     players/NAME/banned   there while they are
 *     removed/NAME/keys     a removed player's keys
 *     removed/NAME/kept     there while their games are too, and as old as the removal
 *     reserved/NAME         until when nobody may sign up as NAME
 *     keys/HASH/NAME        empty; NAME may have a key of that hash
 *
 * The last is only an index. It is written first and never believed, so a process that dies leaves
 * nothing wrong, and a forged hash opens nothing. Whoever changes any of this holds the lock.
 */
#ifndef STORE_ARCADE_ACCOUNTS_H
#define STORE_ARCADE_ACCOUNTS_H

#include "store/arcade/key.h"
#include "store/arcade/notes.h"

/* How long a name rests after its player has left it, and a removed player's games are kept. */
enum { GRACE_DAYS = 30, GRACE_SECONDS = GRACE_DAYS * 24 * 60 * 60 };

typedef enum { ACCOUNT_NONE, ACCOUNT_GOOD, ACCOUNT_BANNED, ACCOUNT_REMOVED } AccountStatus;

typedef struct {
    char text[PLAYER_NAME_MAX + 1];
} Name;

typedef LIST_OF(Name) Names;

/* The player's folder, or with a `file` that file in it. */
Path account_path(const Store *store, const char *name, const char *file);
Path account_removed_path(const Store *store, const char *name);

AccountStatus account_status(const Store *store, const char *name);

/* Everyone who has a folder and has not been removed, and those who have. Neither is in order. */
Names accounts_list(const Store *store);
Names accounts_list_removed(const Store *store);

typedef enum { NAME_FREE, NAME_RESTING, NAME_RESERVED } NameState;

/* A name that is not free cannot be signed up for, but the operator can give it to anyone. */
NameState account_name_state(const Store *store, const char *name);
bool account_set_name_state(const Store *store, const char *name, NameState state);

/* Also finds the banned and the removed. */
bool account_find(const Store *store, const PublicKey *key, Name *name);

void account_read_keys(const Store *store, const char *name, Keyring *keys);

/* Makes the whole account in one rename, which fails if a player has the name. */
bool account_create(const Store *store, const char *name, const PublicKey *key);

/* False if there is no room for it, or it cannot be written. */
bool account_add_key(const Store *store, const char *name, const PublicKey *key);

/* False if it is the only one. */
bool account_revoke_key(const Store *store, const char *name, const PublicKey *key);

bool account_index(const Store *store, const char *name, const Keyring *keys);
void account_unindex(const Store *store, const char *name, const Keyring *keys);

/* Takes the folder away in one rename, so that the name and the keys are free. */
bool account_erase(const Store *store, const char *name);

void account_note_visit(const Store *store, const char *name);

/* When the player last came, as a date; 0 if that is not known. */
int64_t account_last_visit(const Store *store, const char *name);

#endif
